/** Tests are not bundled, so they bring Fifth Edition's packs themselves. Only a test that asks for one pays for it. */

import { supplyPacks } from '#shared/systems/fifth-edition/content/packs';
import { READER } from '#shared/systems/fifth-edition/reader/index';
import { packTexts } from '../../build/packs.js';

supplyPacks({ reader: READER, texts: packTexts });
