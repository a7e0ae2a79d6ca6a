import { roll, sides } from "./dice.js";
export const turn = () => roll() * 2;
export const best = () => sides * 2;
