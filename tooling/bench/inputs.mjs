// Input files, the same on every run. Each maker takes a size and gives { path: text }.

const ENGLISH = "river stone market signal window harbor ticket garden bridge ledger pocket lantern".split(" ");
const ABROAD = "rivière piedra größe сигнал 窓口 λιμάνι ticket jardín 橋 księga pocket lykta".split(" ");

/** xorshift32 */
function dice(seed) {
  let state = seed;
  const roll = (sides) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) % sides;
  };
  return { roll, oneOf: (choices) => choices[roll(choices.length)] };
}

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const linesOf = (count, make) => times(count, (index) => `${make(index)}\n`).join("");

function text(words, count) {
  const { roll, oneOf } = dice(11);
  return linesOf(count, () => times(3 + roll(9), () => oneOf(words) + (roll(4) === 0 ? roll(500) : "")).join(" "));
}

const MAKERS = {
  english: (count) => ({ "text.txt": text(ENGLISH, count) }),
  abroad: (count) => ({ "text.txt": text(ABROAD, count) }),
  events(count) {
    const { roll, oneOf } = dice(12);
    const level = () => oneOf(["INFO", "INFO", "INFO", "DEBUG", "WARN", "ERROR"]);
    const stamp = (index) => new Date(1.9e12 + index * 731).toISOString();
    return {
      "app.log": linesOf(
        count,
        (index) => `${stamp(index)} ${level()} [${oneOf(ENGLISH)}] user=${roll(900)} took=${roll(4000)}ms`,
      ),
    };
  },
  table(count) {
    const { roll, oneOf } = dice(13);
    return {
      "stock.tsv": linesOf(count, (index) =>
        [index, oneOf(ABROAD), oneOf(ENGLISH), roll(500), roll(9999) / 100].join("\t"),
      ),
    };
  },
  orders(count) {
    const { roll, oneOf } = dice(14);
    const orders = times(count, (id) => ({
      id,
      city: oneOf(ABROAD),
      paid: roll(5) > 0,
      items: times(1 + roll(3), () => ({ price: roll(90) })),
    }));
    return {
      "orders.json": JSON.stringify(orders),
      "orders.ndjson": linesOf(count, (id) => JSON.stringify(orders[id])),
    };
  },
  config(count) {
    const { roll, oneOf } = dice(15);
    return {
      "hosts.yaml": linesOf(count, (index) => `host${index}:\n  zone: ${oneOf(ENGLISH)}\n  cores: ${1 + roll(64)}`),
    };
  },
  project(count) {
    const { roll, oneOf } = dice(16);
    const source = () =>
      linesOf(40, (line) => (roll(90) ? `let ${oneOf(ENGLISH)}${line} = ${roll(1000)};` : "// FIXME soon"));
    return Object.fromEntries(
      times(count, (index) => [
        `src/${ENGLISH[index % 12]}/part${index % 9}/f${index}.${oneOf(["js", "js", "css", "txt"])}`,
        source(),
      ]),
    );
  },
};

export const filesFor = (sizes = {}) =>
  Object.assign({}, ...Object.entries(sizes).map(([maker, size]) => MAKERS[maker](size)));
