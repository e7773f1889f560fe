// Bringing a part of the page up to date, without losing the focus, an open menu or a half-filled form.

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function isSameThing(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) return old.nodeName === fresh.nodeName;
  // What a box or a list has been set to belongs to one value, and to no other.
  const marks = old.matches("input, option") ? ["id", "name", "value"] : ["id"];
  return (
    old.tagName === fresh.tagName &&
    marks.every((name) => old.getAttribute(name) === fresh.getAttribute(name))
  );
}

/**
 * @param {Element} old
 * @param {Element} fresh
 */
export function morph(old, fresh) {
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  const [olds, news] = [[...old.childNodes], [...fresh.childNodes]];
  for (const extra of olds.splice(news.length)) extra.remove();
  news.forEach((node, index) => {
    const known = olds[index];
    if (!known) old.append(node);
    else if (!isSameThing(known, node)) known.replaceWith(node);
    else if (known instanceof Element) morph(known, /** @type {Element} */ (node));
    else if (known.nodeValue !== node.nodeValue) known.nodeValue = node.nodeValue;
  });
}
