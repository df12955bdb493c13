// Recurses past a browser's stack in each way that a function can be written.
const DEPTH = 15_000;

class Counter {
  up(k) {
    return k ? this.up(k - 1) + 1 : 0;
  }

  static up(k) {
    return k ? Counter.up(k - 1) + 1 : 0;
  }
}

const literal = {
  up(k) {
    return k ? this.up(k - 1) + 1 : 0;
  },
};

const memoised = (work) => {
  const known = new Map();
  return (...values) => known.get(values[0]) ?? work.apply(null, values);
};
const arrow = memoised((k) => (k ? arrow(k - 1) + 1 : 0));

const named = function self(k, step = Number("2")) {
  return k ? self(k - 1) + step : 0;
};

function throughArrays(k) {
  return k ? [k].map((j) => throughArrays(j - 1)).reduce((a, b) => a + Number(b), 1) : 0;
}

function throwing(k) {
  if (k === 0) throw new Error("thrown");
  throwing(k - 1);
}

function Pile(size) {
  this.size = String(size);
}

const found = [Counter.up, arrow, named, throughArrays].map((each) => each(DEPTH));
try {
  throwing(DEPTH);
} catch ({ message }) {
  console.log(...found, new Counter().up(DEPTH), literal.up(DEPTH), new Pile(3).size, message);
}
