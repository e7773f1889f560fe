// On every page: another language keeps the rest of the address, such as an exercise's number.

addEventListener("click", ({ target }) => {
  const link = target instanceof Element && target.closest("a.language");
  if (!(link instanceof HTMLAnchorElement)) return;
  const address = new URL(location.href);
  address.searchParams.set("lang", link.lang);
  link.href = address.href;
});
