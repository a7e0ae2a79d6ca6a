expect.extend({ toBeEven: (it) => ({ pass: it % 2 === 0, message: () => `${it} is odd` }) });
afterEach(() => {
  const { isBroken } = globalThis;
  globalThis.isBroken = false;
  if (isBroken) throw new Error("a test broke something");
});
