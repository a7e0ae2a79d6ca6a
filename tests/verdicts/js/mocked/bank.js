export const balance = () => 100;
