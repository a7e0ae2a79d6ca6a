// `URL` and `URLSearchParams`, which QuickJS lacks.

export { default as URL } from "core-js-pure/stable/url";
export { default as URLSearchParams } from "core-js-pure/stable/url-search-params";
