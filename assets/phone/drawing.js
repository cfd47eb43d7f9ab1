// Making elements. Text only ever goes in as text, so a player's name cannot become markup.

/**
 * @param {string} tag
 * @param {string} look its classes
 * @param {...(Node | string)} inside
 */
export function html(tag, look, ...inside) {
  const element = document.createElement(tag);
  element.className = look;
  element.append(...inside);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} inside
 */
export function svg(tag, attributes, ...inside) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...inside);
  return element;
}

/** @param {string} name */
export function picture(name) {
  return Object.assign(new Image(), { src: name, alt: "", draggable: false });
}

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no ${id}.`);
  return element;
}
