/** Calls `spy` with each result of the method while `act` runs. */
export async function spyOn(owner, name, spy, act) {
  const method = owner[name];
  owner[name] = function (...given) {
    const result = method.apply(this, given);
    spy(result);
    return result;
  };
  try {
    await act();
  } finally {
    owner[name] = method;
  }
}
