// Every C, C++, JavaScript and Java sample gets the command line's verdict and cause. SAMPLES may name other
// folders that have an expected.csv.
import { casesIn, compareInBrowser, compareJava, isIn, samplesIn } from "./samples";
import { test } from "./visitor";

const folders = ["programs", "styles", "oddities", "forms", "slips"].map((name) => `samples/${name}`);
const all = process.env.SAMPLES?.split(" ").flatMap(samplesIn) ?? [
  ...folders.flatMap(samplesIn),
  ...casesIn("program/data/forms.txt"),
  ...casesIn("program/data/browser.txt"),
];
const wanted = all.filter(({ title }) => new RegExp(process.env.ONLY ?? "").test(title));

// One page serves many, so that the compiler is loaded once.
for (const [name, suffix] of Object.entries({ C: /\.c$/, "C++": /\.(cpp|cc)$/, JavaScript: /\.[mc]?js$/ })) {
  test(name, async ({ visitor }) => {
    const samples = wanted.filter(isIn(suffix));
    test.setTimeout(180_000 * (samples.length + 1));
    await visitor.open("page=code");
    for (const sample of samples) await test.step(sample.title, () => compareInBrowser(visitor, sample));
    console.log(`${name}: ${samples.length} samples`);
  });
}

for (const sample of wanted.filter(isIn(/\.java$/))) test(`Java: ${sample.title}`, () => compareJava(sample));
