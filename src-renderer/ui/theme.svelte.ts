type ThemeName = 'dark' | 'light';

class Theme {
  name: ThemeName = $state('dark');

  constructor() {
    this.#apply(localStorage.getItem('theme') === 'light' ? 'light' : 'dark');
  }

  #apply(name: ThemeName): void {
    this.name = name;
    document.documentElement.dataset.theme = name;
  }

  toggle(): void {
    this.#apply(this.name === 'dark' ? 'light' : 'dark');
    localStorage.setItem('theme', this.name);
  }
}

export const theme = new Theme();
