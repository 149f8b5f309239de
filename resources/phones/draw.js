// Brings the page into line with a tree from the laptop, touching only what differs. Strings are only ever text.
//
// A browser that translates the page rewrites its text, wraps it in <font> and moves it about. So what is there is
// never read back: a part that has not changed is left as it is, and one that has is put together again.

const SHAPES = new Set(["svg", "g", "path", "rect", "circle", "clipPath"]);
const drawnFrom = new WeakMap();
const childrenOf = new WeakMap();

// A button never turns into one with another action, which would inherit its focus.
function identity(tree) {
  if (typeof tree === "string") return `text ${tree}`;
  const attribute = (wanted) => tree[1].find(([name]) => name === wanted)?.[1];
  return `${tree[0]} ${attribute("data-key") ?? attribute("data-action") ?? ""}`;
}

function isSame(one, other) {
  if (!Array.isArray(one) || !Array.isArray(other)) return one === other;
  return one.length === other.length && one.every((each, at) => isSame(each, other[at]));
}

function create(tree) {
  if (typeof tree === "string") return document.createTextNode(tree);
  const [tag] = tree;
  return SHAPES.has(tag) ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
}

function update(node, tree) {
  const before = drawnFrom.get(node);
  drawnFrom.set(node, tree);
  if (typeof tree === "string" || isSame(before, tree)) return;
  const [had, wanted] = [new Map(before?.[1]), new Map(tree[1])];
  for (const name of had.keys()) if (!wanted.has(name)) node.removeAttribute(name);
  for (const [name, value] of wanted) if (had.get(name) !== value) node.setAttribute(name, value);
  if (!isSame(before?.[2], tree[2])) draw(node, tree[2]);
}

function spareChildren(parent) {
  const spare = new Map();
  for (const node of childrenOf.get(parent) ?? []) {
    const key = identity(drawnFrom.get(node));
    if (!spare.has(key)) spare.set(key, []);
    if (node.parentNode === parent) spare.get(key).push(node);
  }
  return spare;
}

// What stays is not moved unless the order changes, since moving a field would close the keyboard.
export function draw(parent, trees) {
  const spare = spareChildren(parent);
  const nodes = trees.map((tree) => spare.get(identity(tree))?.shift() ?? create(tree));
  const kept = new Set(nodes);
  childrenOf.set(parent, nodes);
  for (const node of [...parent.childNodes]) if (!kept.has(node)) node.remove();
  let next = parent.firstChild;
  nodes.forEach((node, at) => {
    update(node, trees[at]);
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  });
}

// A tree, for the little that the page words by itself.
export const element = (tag, attributes, ...children) => [tag, Object.entries(attributes), children];
