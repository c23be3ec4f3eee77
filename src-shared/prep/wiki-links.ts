export * from '../markdown/wiki-links';
