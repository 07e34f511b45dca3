// Every page reads without this script. It makes them follow the chosen options, and adds a few comforts.
"use strict";

(() => {
  const one = (selector) => document.querySelector(selector);
  const all = (selector, within = document) => [...within.querySelectorAll(selector)];
  const linkedTo = () => document.getElementById(location.hash.slice(1));

  /** A page is written as it is under the defaults, with a condition on what may differ. */
  function followOptions() {
    for (const each of all("[data-when]")) each.hidden = !house.holds(each.dataset.when);
    for (const mark of all("[data-unless]")) {
      const isOther = !house.holds(mark.dataset.unless);
      const scenario = mark.closest("summary")?.parentElement;
      if (isOther && mark.hidden && scenario && !scenario.contains(linkedTo())) scenario.open = false;
      mark.hidden = !isOther;
    }
  }

  /** The reader's house rules before all were replaced at once, until anything else changes. */
  let replaced;

  function replaceHouseRules(options) {
    const before = house.saved();
    house.save(options);
    replaced = before;
    one("#house-replaced").hidden = false;
    one("#house-undo").focus();
  }

  function sayWhoseRules() {
    function show() {
      const isLinked = house.differences().length > 0;
      const hasOwn = JSON.stringify(house.saved()) !== JSON.stringify(house.defaults());
      one("#house-linked").hidden = !isLinked;
      one("#house-saved").hidden = isLinked || !hasOwn;
      one("#house-replaced").hidden = true;
    }

    one("#refused span").textContent = house.refused.map((pair) => pair.join("=")).join(", ");
    one("#refused").hidden = house.refused.length === 0;
    one("#house-leave").addEventListener("click", house.leaveLink);
    one("#house-keep").addEventListener("click", () => replaceHouseRules(house.options()));
    one("#house-undo").addEventListener("click", () => house.save(replaced));
    document.addEventListener("house", show);
  }

  function chooseHouseRules(form) {
    function show() {
      const chosen = Object.entries(house.options());
      const departures = chosen.filter(([name]) => name in house.departures());
      for (const input of all("input", form)) {
        input.checked = house.holds(`${input.name}=${input.value}`);
        const isOverruled = house.differences().includes(input.name) && house.saved()[input.name] === input.value;
        input.parentElement.querySelector(".other").hidden = !isOverruled;
      }
      one("#reset").hidden = departures.length === 0 || house.differences().length > 0;
      one("#pins").textContent = departures.map(([name, option]) => ` --ruling ${name}=${option}`).join("");
      one("#chosen").textContent = chosen.map(([name, option]) => `rulings.${name} = "${option}"\n`).join("");
    }

    document.addEventListener("house", show);
    form.addEventListener("change", ({ target }) => house.choose(target.name, target.value));
    one("#reset").addEventListener("click", () => replaceHouseRules(house.defaults()));
    one("#print").addEventListener("click", () => print());
    form.hidden = false;
    show();
  }

  function chooseOption(button) {
    button.addEventListener("click", () => house.choose(button.name, button.value));
    button.parentElement.hidden = false;
  }

  function unfoldAll(button) {
    let isOpen = false;
    button.addEventListener("click", () => {
      isOpen = !isOpen;
      for (const scenario of all(".scenario")) scenario.open = isOpen;
      button.textContent = isOpen ? "Close all" : "Open all";
    });
    button.hidden = false;
  }

  function revealTarget() {
    const folds = all("details").filter((fold) => fold.contains(linkedTo()));
    for (const fold of folds) fold.open = true;
    if (folds.length > 0) linkedTo().scrollIntoView();
  }

  document.addEventListener("house", followOptions);
  followOptions();
  all(".whose").forEach(sayWhoseRules);
  all("#choices").forEach(chooseHouseRules);
  all("[data-choose]").forEach(chooseOption);
  all("[data-unfold]").forEach(unfoldAll);
  addEventListener("hashchange", revealTarget);
  revealTarget();
})();
