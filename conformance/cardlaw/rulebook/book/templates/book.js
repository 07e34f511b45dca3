// Every page reads without this script. It adds the choosing of house rules, and a few comforts.
"use strict";

const one = (selector) => document.querySelector(selector);
const all = (selector, within = document) => [...within.querySelectorAll(selector)];

function chooseHouseRules(form) {
  const options = all("input", form);

  function inWords(option) {
    const [question, item] = ["strong", "li"].map((tag) => document.createElement(tag));
    question.textContent = option.closest("fieldset").querySelector("legend").textContent;
    item.append(question, " ", option.closest("label").querySelector(".gist").textContent);
    return item;
  }

  function show() {
    for (const option of options) option.checked = house.options()[option.name] === option.value;
    const chosen = options.filter((option) => option.checked);
    const departures = chosen.filter((option) => !option.defaultChecked);
    const spelled = departures.map(({ name, value }) => `${name}=${value}`);
    for (const wording of all(".wording")) {
      wording.hidden = form.elements[wording.dataset.ruling].value !== wording.dataset.option;
    }
    one("#departures p").textContent = departures.length
      ? "This house departs from the default rules:"
      : "These are the default rules.";
    one("#departures ul").replaceChildren(...departures.map(inWords));
    one("#command").textContent = [
      `cardlaw run --engine "YOUR ENGINE" --game ${form.dataset.game} --defaults`,
      ...spelled.map((pin) => `--ruling ${pin}`),
    ].join(" ");
    one("#chosen").textContent = chosen.map(({ name, value }) => `${name} = "${value}"\n`).join("");
  }

  one("#unknown").textContent = `The address has choices that do not exist: ${house.refused.map((pair) => pair.join("=")).join(", ")}.`;
  one("#unknown").hidden = house.refused.length === 0;

  document.addEventListener("house", show);
  form.addEventListener("change", ({ target }) => house.choose(target.name, target.value));
  form.addEventListener("reset", house.reset);
  one("#print").addEventListener("click", () => print());
  form.hidden = one("#departures").hidden = false;
  show();
}

function searchScenarios(search) {
  search.addEventListener("input", ({ target }) => {
    const words = target.value.toLowerCase().split(/\s+/);
    for (const item of all(".listing li")) {
      item.hidden = !words.every((word) => item.textContent.toLowerCase().includes(word));
    }
    for (const rule of all(".listing")) rule.hidden = all("li", rule).every((item) => item.hidden);
    one("#search [role=status]").textContent = `${all(".listing li:not([hidden])").length} found`;
  });
  search.hidden = false;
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
  const target = document.getElementById(location.hash.slice(1));
  const scenario = target?.closest("details");
  if (scenario) {
    scenario.open = true;
    target.scrollIntoView();
  }
}

all("#choices").forEach(chooseHouseRules);
all("#search").forEach(searchScenarios);
all("[data-unfold]").forEach(unfoldAll);
addEventListener("hashchange", revealTarget);
revealTarget();
