// What Chromium has and TypeScript's DOM library lacks.

declare var scheduler: {
  postTask(task: () => unknown, options: { priority: string }): Promise<unknown>;
};

declare var navigation: EventTarget | undefined;
