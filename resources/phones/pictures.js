// Pictures and the book are fetched under a pass. A picture that fails is asked for again, and any can fill the screen.

const RETRY = 3000;
const viewer = document.getElementById("viewer");
const failedAt = new WeakMap();
let pass, opener;

export function usePass(given) {
  pass = given ?? pass;
}

export function fetchPictures() {
  if (!pass) return;
  for (const image of document.querySelectorAll("[data-picture]")) {
    const source = `pictures/${pass}/${image.dataset.picture}`;
    const isDue = failedAt.has(image) && Date.now() - failedAt.get(image) > RETRY;
    if (image.getAttribute("src") === source && !isDue) continue;
    failedAt.delete(image);
    image.src = source;
  }
  for (const link of document.querySelectorAll("[data-book]")) link.href = `book/${pass}/${link.dataset.book}`;
  if (opener && !opener.isConnected) closeViewer(); // the whisperer has taken it down
}

document.addEventListener("error", ({ target }) => failedAt.set(target, Date.now()), true);

function showViewer(shown) {
  viewer.hidden = !shown;
  for (const behind of document.querySelectorAll("header, main, footer")) behind.inert = shown;
}

export function enlarge(button) {
  const { dataset, alt } = button.querySelector("img");
  Object.assign(viewer.querySelector("img"), { alt }).dataset.picture = dataset.picture;
  opener = button;
  history.pushState("picture", ""); // so that Back closes it
  showViewer(true);
  magnify(false);
  fetchPictures();
  viewer.querySelector("[data-local=close]").focus();
}

export function magnify(closer = !viewer.classList.contains("closer")) {
  const pane = viewer.querySelector(".pane");
  const place = (pane.scrollTop + pane.clientHeight / 2) / pane.scrollHeight;
  const wasCloser = viewer.classList.contains("closer");
  viewer.classList.toggle("closer", closer);
  viewer.querySelector("[data-local=magnify]").setAttribute("aria-pressed", closer);
  pane.scrollTo(0, closer === wasCloser ? 0 : place * pane.scrollHeight - pane.clientHeight / 2);
}

export function closeViewer() {
  if (viewer.hidden) return;
  hideViewer();
  if (history.state === "picture") history.back();
}

function hideViewer() {
  showViewer(false);
  viewer.classList.remove("closer");
  opener?.focus({ preventScroll: true });
  opener = null;
}

document.addEventListener("keydown", ({ key }) => key === "Escape" && closeViewer());
addEventListener("popstate", hideViewer);
if (history.state === "picture") history.back(); // it was reloaded with one open
