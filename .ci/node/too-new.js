// What MDN's data says that some browser in .browserslistrc lacks, where the linters' own plugins do not look:
// the members of elements and events, and CSS keywords.
import data from "@mdn/browser-compat-data" with { type: "json" };
import browserslist from "browserslist";

const MDN_NAMES = { ios_saf: "safari_ios", samsung: "samsunginternet_android" };
const EVERYDAY = /Element$|^(Document|Node|Navigator|Window|Crypto|Response|URL|Abort|(Submit|Pointer|Mouse)?Event$)/;

export const browsers = browserslist();

// The list comes newest first, so the last version of each name stays.
const oldest = new Map(browsers.map((browser) => browser.split(" ")));

function worksIn(feature, browser, version) {
  return [feature.__compat.support[MDN_NAMES[browser] ?? browser]].flat().some((way) => {
    const plain = way && !way.prefix && !way.flags && !way.alternative_name;
    return plain && parseFloat(String(way.version_added).replace("≤", "")) <= parseFloat(version);
  });
}

const worksEverywhere = (feature) => [...oldest].every(([browser, version]) => worksIn(feature, browser, version));

function members(interfaces) {
  return Object.entries(interfaces).flatMap(([owner, features]) =>
    Object.entries(features).filter(([, feature]) => feature.__compat).map(([name, feature]) => ({
      owner,
      name,
      feature,
    }))
  );
}

// A linter knows no types, so a name counts only if nothing that works everywhere has a member of that name.
export function newMembers() {
  const all = [...members(data.api), ...members(data.javascript.builtins)];
  const safe = new Set(all.filter(({ feature }) => worksEverywhere(feature)).map(({ name }) => name));
  const tempting = ({ owner, feature }) => EVERYDAY.test(owner) && worksIn(feature, "chrome", "Infinity");
  return new Map(
    all.filter((member) => tempting(member) && !safe.has(member.name)).map(({ name, owner }) => [name, owner]),
  );
}

export function isNewKeyword(property, keyword) {
  const feature = data.css.properties[property]?.[keyword];
  return Boolean(feature?.__compat) && !worksEverywhere(feature);
}
