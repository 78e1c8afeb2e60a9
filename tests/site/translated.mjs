// A small bank in three languages. Spanish lacks w1, Arabic has only w0, and only Spanish has "solo".
import { BLUEPRINT, question, questions } from "./harness.mjs";

export const blueprint = { ...BLUEPRINT, questions: 4 };

const OPTIONS = {
  es: ["Cierto", "Falso", "Peor", "Ninguno"],
  ar: ["صحيح", "خطأ", "أسوأ", "لا شيء"],
};

/** Its id sorts far from its original's. */
function translation({ id, domain, options }, language) {
  return question(`${language}-${id}`, {
    language,
    domain,
    translation: { of: id },
    stem: language === "es" ? `¿Qué es ${id}?` : `ما هو السؤال ${id}؟`,
    options: options.map((option, at) => ({ ...option, text: OPTIONS[language][at] })),
  });
}

export function translatedBank() {
  const originals = questions(4, 2);
  return [
    ...originals,
    ...originals.filter(({ id }) => id !== "w1").map((one) => translation(one, "es")),
    translation(originals[0], "ar"),
    { ...translation(question("solo"), "es"), id: "solo", translation: undefined },
  ];
}

export function unlinked(list) {
  return list.map((one) => ({ ...one, translation: undefined }));
}
