export let ticks = 0;
export const tick = () => ++ticks;
