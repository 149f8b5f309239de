// Brings the page into line with a tree from the laptop, touching only what differs. Strings are only ever text.

const SHAPES = new Set(["svg", "g", "path", "rect", "circle", "clipPath"]);
const drawn = new WeakMap();

// A button never turns into one with another action, which would inherit its focus.
function identity(tree) {
  if (typeof tree === "string") return "";
  const attribute = (wanted) => tree[1].find(([name]) => name === wanted)?.[1];
  return `${tree[0]} ${attribute("data-key") ?? attribute("data-action") ?? ""}`;
}

function create(tree) {
  if (typeof tree === "string") return document.createTextNode(tree);
  const [tag] = tree;
  return SHAPES.has(tag) ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
}

function update(node, tree) {
  const before = drawn.get(node);
  drawn.set(node, tree);
  if (typeof tree === "string") {
    if (node.data !== tree) node.data = tree;
    return;
  }
  const wanted = new Map(tree[1]);
  for (const [name] of before?.[1] ?? []) if (!wanted.has(name)) node.removeAttribute(name);
  for (const [name, value] of wanted) if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  if (!wanted.has("data-tray")) draw(node, tree[2]);
}

// What stays is not moved unless the order changes, since moving a field would close the keyboard.
export function draw(parent, trees) {
  const spare = new Map();
  for (const node of parent.childNodes) {
    const key = identity(drawn.get(node) ?? "");
    if (!spare.has(key)) spare.set(key, []);
    spare.get(key).push(node);
  }
  const nodes = trees.map((tree) => spare.get(identity(tree))?.shift() ?? create(tree));
  for (const node of [...spare.values()].flat()) node.remove();
  let next = parent.firstChild;
  nodes.forEach((node, at) => {
    update(node, trees[at]);
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  });
}
