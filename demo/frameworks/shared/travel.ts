export const TASKS = ['Water the beans', 'Oil the shears', 'Turn the compost', 'Sow the peas'];
export const TABS = ['All', 'Vegetables', 'Herbs and spices'];
export const PLACES = ['Harbour', 'Peaks', 'Meadow', 'Dunes'];

export const matching = (tasks: string[], filter: string): string[] =>
  tasks.filter((task) => task.toLowerCase().includes(filter.toLowerCase()));
