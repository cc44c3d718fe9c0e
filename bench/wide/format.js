// Figures, with no more digits than they can bear.

/** @param {number} value */
export const figure = (value) => value.toFixed(Math.abs(value) < 10 ? 1 : 0);

/** @param {number} value */
export const signed = (value) => (value < 0 ? '' : '+') + figure(value);

/** @param {number} value */
export const times = (value) => `${value < 1 ? value.toFixed(2) : figure(value)}×`;
