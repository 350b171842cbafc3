// Changes, places and removes single rows of the server's lists, each a ul[data-rows]. A row with data-unloaded is a
// stand-in or is out of date, and js/unloaded-rows.js fetches it.

// The rows of each list in the server's order, since a script may show them in another.
const orders = new WeakMap();

export function inServersOrder(list) {
  if (!orders.has(list)) orders.set(list, [...list.children]);
  return orders.get(list);
}

const isStandIn = (row) => row.hasAttribute("data-unloaded");
const innerListOf = (row) => row.querySelector(":scope > [data-rows]");
const tell = (name, row) => row.dispatchEvent(new Event(name, { bubbles: true }));

export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content.firstElementChild;
}

function focusOn(element) {
  element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

// It keeps what it shows until it has been fetched, so that nothing jumps.
function markStale(row) {
  if (!isStandIn(row)) row.toggleAttribute("data-local-wanted", true);
  row.toggleAttribute("data-unloaded", true);
  tell("row:stale", row);
}

// For a list that is being morphed whole.
export function keepsItsContents(old, fresh) {
  if (old.hasAttribute("data-rows")) orders.delete(old);
  if (!isStandIn(fresh) || old.id !== fresh.id) return false;
  markStale(old);
  return !innerListOf(old);
}

function redraw(row, fresh, morph) {
  // A link to a row gives it the focus.
  const isFocused = row === document.activeElement;
  if (innerListOf(row)) {
    row.removeAttribute("data-unloaded");
    row.className = fresh.className;
    morph(row.firstElementChild, fresh.firstElementChild.outerHTML);
  } else {
    morph(row, fresh.outerHTML);
  }
  if (isFocused) focusOn(row);
}

function leaveOrder(row) {
  if (!row.isConnected) return;
  const order = inServersOrder(row.parentElement);
  order.splice(order.indexOf(row), 1);
}

function place(row, list, previous) {
  const focused = document.activeElement;
  leaveOrder(row);
  const order = inServersOrder(list);
  order.splice(order.indexOf(previous) + 1, 0, row);
  if (row.parentElement === list && row.previousElementSibling === previous) return;
  if (previous) previous.after(row);
  else list.prepend(row);
  if (row.contains(focused)) focused.focus({ preventScroll: true });
}

function remove(row) {
  // The keyboard stays where it was working.
  const neighbour = row.nextElementSibling ?? row.previousElementSibling ?? row.parentElement.parentElement;
  if (row.contains(document.activeElement)) focusOn(neighbour);
  leaveOrder(row);
  row.remove();
}

export function updateRow({ id, html, within, after, is_gone: isGone }, morph) {
  const old = document.getElementById(id);
  if (isGone) return old && remove(old);
  const fresh = html && parse(html);
  if (old && fresh && !isStandIn(fresh)) redraw(old, fresh, morph);
  else if (old) markStale(old);
  const list = within && document.getElementById(within);
  if (!list) return;
  place(old ?? fresh, list, after ? document.getElementById(after) : null);
  if (!old) htmx.process(fresh);
}
