// Which language the page speaks: the one that its address names, or that was chosen before, or else the browser's.

import { SITE } from "../local/build.js";
import { keep, kept } from "../local/cache.js";
import { ENGLISH } from "../locale.js";
import { setTranslations } from "../translations.js";
import { read, write } from "./web-storage.js";

/** @type {Record<string, string>} For each language but English, the address of its translations. */
const ADDRESSES = JSON.parse(document.getElementById("locales")?.textContent ?? "{}");

export const LOCALES = [ENGLISH.code, ...Object.keys(ADDRESSES)];

/** If the translations cannot be downloaded, the page speaks English for this visit. */
export async function loadTranslations() {
  const named = spoken(new URLSearchParams(`${location.search}&${location.hash.slice(1)}`).get("locale"));
  if (named) write("localStorage", "locale", named);
  const code = [named, read("localStorage", "locale"), ...navigator.languages].map(spoken).find(Boolean);
  setTranslations((await translationsOf(code ?? ENGLISH.code)) ?? ENGLISH);
}

/**
 * The page loads again, with its game.
 * @param {string} code
 * @returns {Promise<boolean>} False if that language cannot be had, so that nothing changes.
 */
export async function switchLocale(code) {
  if (!(await translationsOf(code))) return false;
  history.replaceState(history.state, "", `?locale=${code}${location.hash}`);
  location.reload();
  return true;
}

/**
 * The language that sussed has for a tag such as pt-BR, if any.
 * @param {unknown} tag
 */
function spoken(tag) {
  const [language, region = ""] = `${tag}`.toLowerCase().split(/[-_]/);
  return [`${language}-${region.toUpperCase()}`, language].find((code) => LOCALES.includes(code));
}

/**
 * The site keeps them, for use offline.
 * @param {string} code
 */
async function translationsOf(code) {
  const address = ADDRESSES[code];
  if (!address) return ENGLISH;
  try {
    const earlier = SITE && (await kept(address));
    const content = earlier || (await (await fetch(address)).blob());
    const translations = JSON.parse(await content.text());
    if (!translations.sentences) return null; // a 404 whose body is JSON
    if (SITE && !earlier) await keep(address, content);
    return translations;
  } catch {
    return null;
  }
}
