// Searches the Lua reference. Each word must be in an entry, and those whose names have them come first.
"use strict";

const MOST_SHOWN = 200;
const [search, count, results, about, everything] =
    ["search", "count", "results", "about", "everything"].map((id) => document.getElementById(id));

const entries = [...everything.querySelectorAll("header, article")].map((element) => {
    const id = element.id || element.parentElement.id;
    const names = [element.id, element.querySelector("h3")?.textContent, element.querySelector(".c")?.textContent];
    return {element, id, names: names.join(" ").toLowerCase(), text: element.textContent.toLowerCase()};
});

function rank(entry, words) {
    const parts = entry.names.split(/[ ,.:"]+/);
    if (words.every((word) => entry.names.includes(word))) {
        return words.every((word) => word.split(/[.:]/).every((part) => parts.includes(part))) ? 0 : 1;
    }
    return words.every((word) => entry.text.includes(word) || entry.names.includes(word)) ? 2 : null;
}

// A copy of the entry, whose name leads to it.
function resultOf({element, id}) {
    const copy = element.cloneNode(true);
    copy.removeAttribute("id");
    for (const name of copy.querySelectorAll("h3, b")) {
        const link = document.createElement("a");
        link.href = `#${id}`;
        link.textContent = element.id || name.textContent;
        name.replaceChildren(link);
    }
    return copy;
}

function show() {
    const words = search.value.toLowerCase().split(/[\s()]+/).filter(Boolean);
    const found = words.length === 0 ? [] : entries
        .map((entry) => ({entry, rank: rank(entry, words)}))
        .filter((each) => each.rank !== null)
        .sort((a, b) => a.rank - b.rank);
    about.hidden = everything.hidden = words.length > 0;
    count.textContent = words.length === 0 ? "" :
        `Found: ${found.length}.${found.length > MOST_SHOWN ? ` These are the first ${MOST_SHOWN}.` : ""}`;
    results.replaceChildren(...found.slice(0, MOST_SHOWN).map((each) => resultOf(each.entry)));
}

search.addEventListener("input", () => {
    show();
    window.scrollTo(0, 0);
});
// Before the browser follows the link, so that what it leads to is there to be scrolled to.
document.addEventListener("click", (event) => {
    if (search.value && event.target.closest('a[href^="#"]')) {
        search.value = "";
        show();
    }
});
