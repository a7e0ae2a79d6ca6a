export let rolls = 0;
export const sides = 6;
export const roll = () => (rolls++, 4);
export default class Cup { shake() { return "rattle"; } }
