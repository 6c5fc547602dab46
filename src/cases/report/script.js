// The page shows everything without this. It adds the sliders, the filter and the copy buttons.
"use strict";

function addSlider(slider) {
  const range = slider.querySelector("input");
  const [first, second] = slider.parentNode.querySelectorAll("figure");
  const show = () => slider.style.setProperty("--at", range.value + "%");
  const follow = event => {
    if (event.buttons && event.target !== range) {
      const box = slider.getBoundingClientRect();
      range.value = 100 * (event.clientX - box.left) / box.width;
      show();
    }
  };
  slider.prepend(first.cloneNode(true), second.cloneNode(true));
  slider.hidden = false;
  slider.onpointerdown = slider.onpointermove = follow;
  range.oninput = show;
}

// Browsers offer no clipboard to a page that came over plain HTTP.
function copyButton(label, getText) {
  const button = document.createElement("button");
  button.textContent = label;
  button.hidden = !navigator.clipboard;
  button.onclick = async () => {
    await navigator.clipboard.writeText(getText());
    button.textContent = "Copied";
    setTimeout(() => button.textContent = label, 1000);
  };
  return button;
}

function addFilter(header, sections) {
  const filter = document.createElement("input");
  filter.type = "search";
  filter.placeholder = filter.ariaLabel = "Filter by name";
  filter.oninput = () => {
    for (const section of sections) {
      const name = section.querySelector("h2 span").textContent;
      section.hidden = !name.toLowerCase().includes(filter.value.toLowerCase());
    }
  };
  header.append(filter);
}

const sections = document.querySelectorAll("section");
document.querySelectorAll(".slider").forEach(addSlider);
for (const command of document.querySelectorAll(".command")) {
  command.after(copyButton("Copy", () => command.textContent));
}
if (sections.length > 1) {
  addFilter(document.querySelector("header"), sections);
}
