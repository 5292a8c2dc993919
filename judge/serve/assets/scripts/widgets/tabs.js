import { byId, findAll } from "./dom.js";

/** @param {HTMLElement} tab @param {boolean} isSelected */
export function markTab(tab, isSelected) {
  tab.setAttribute("aria-selected", String(isSelected));
  tab.tabIndex = isSelected ? 0 : -1;
}

/** @param {HTMLElement} tab */
const panelOf = (tab) => byId(tab.getAttribute("aria-controls") || "");

/**
 * Shows the panel that holds the node.
 * @param {Element} node
 */
export function showPanel(node) {
  const pane = node.closest(".pane");
  if (!pane || !node.closest("[role=tabpanel]")) return;
  for (const tab of findAll("[role=tab][aria-controls]", pane)) {
    panelOf(tab).hidden = !panelOf(tab).contains(node);
    markTab(tab, !panelOf(tab).hidden);
  }
}

/** @param {HTMLElement} list @param {KeyboardEvent} event */
function moveAmongTabs(list, event) {
  const tabs = findAll("[role=tab]", list);
  const at = tabs.findIndex((tab) => tab === event.target);
  const wanted = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
  if (wanted === undefined || event.altKey) return;
  event.preventDefault();
  event.stopPropagation();
  const tab = tabs[(wanted + tabs.length) % tabs.length];
  tab.focus();
  tab.click();
}

export function startTabs() {
  for (const list of findAll("[role=tablist]")) {
    list.onkeydown = (event) => moveAmongTabs(list, event);
    const tabs = findAll("[aria-controls]", list);
    for (const tab of tabs) {
      const panel = panelOf(tab);
      panel.tabIndex = -1;
      panel.setAttribute("aria-label", tab.textContent || "");
      tab.onclick = () => showPanel(panel);
    }
    if (tabs.length > 0) tabs[0].click();
  }
}
