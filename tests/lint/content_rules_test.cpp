#include "helpers/marked.h"

namespace qbank::test {
namespace {

TEST(ContentRules, PlaceholderText) {
  const Lines questions = {
      offering("*Iron // «TODO» | Tin // «tbd». | Zinc // «N/A» | Lead // «???»"),
      offering("*Iron // It rusts. «FIXME» add the reason | «TBD»"),
      offering("*Iron // 'It rusts «TODO»: say why' | Tin // '«Todo»: write this'"),
      offering(
          "*Iron // «Rationale goes here». | Tin // «Placeholder» | Zinc // «Lorem ipsum» dolor"),
      explaining("It melts at [«TBD»] degrees."),
      explaining("TBD stands for a date that is to be determined (TBD)."),
      explaining("Lorem ipsum is filler. Add a `TODO` or a TODO comment."),
      offering("*TODO // TODO marks open work. | NOTE",
               "Which tag do editors list as a TODO item?"),
      offering("*XXXX | N/A | Placeholder | to be written | TBC"),
      offering("*todo | nada", "¿Qué queda?", "language: es"),
  };
  expect_marked("placeholder-text", questions);
}

TEST(ContentRules, DuplicateRationale) {
  const Lines questions = {
      offering("*Iron // It rusts. | Tin // It is soft. | Lead // «it is soft»"),
      offering("*Iron // It rusts. | Tin // «It rusts.»"),
      offering("*Eisen // Es rostet. | Zinn // «Es rostet.»", "Was?", "language: de"),
      offering("*Iron // It rusts. | *Steel // It rusts. | Tin", "Which?", "type: multiple"),
      offering("*One // It uses `-r`. | Two // It uses `-R`."),
      offering("*One // It is 8 Mb. | Two // It is 8 MB."),
      offering(
          "*Iron | Set defaults.env once // No such key. | Set defaults.env twice // No such key."),
  };
  expect_marked("duplicate-rationale", questions);
}

TEST(ContentRules, RationaleRestatesOption) {
  const Lines questions = {
      offering("*Iron // «Iron.» | Tin // «Tin is not the right answer.»"),
      offering("*It rusts // «Correct, because it rusts.» | Tin // «The answer isn’t tin.»"),
      offering("*'`ls`' // «The answer is ls.» | Tin"),
      offering(
          "*Iron // Iron rusts. | Tin // Tinning is a coating. | 5 // It is 2 + 3, not 5 + 1."),
  };
  expect_marked("rationale-restates-option", questions);
}

TEST(ContentRules, RationaleContradictsKey) {
  const Lines questions = {
      offering("*Iron | Tin // «Correct»! It rusts."),
      offering("*Iron | Tin // '**«Correct».** It rusts.'"),
      offering("*Iron | Tin // Yes, «that’s right»."),
      offering("*Iron | Tin // «✅» It rusts."),
      offering("*Iron // «❌» It stays bright. | Tin"),
      offering("*Iron // ✅ It rusts. | Tin // ❌ It stays bright."),
      offering("*Iron | Tin // «This meets all the requirements»."),
      offering("*Iron | Tin // It rusts, so «this is the correct answer»."),
      offering("*Iron | Tin // «Correct». It rusts fast, but it is cheap."),
      offering("*Iron | Tin // «This option is correct» because it rusts."),
      offering("*Iron // «Incorrect», it stays bright. | Tin"),
      offering("*Iron // «This isn't correct». | Tin"),
      offering("*Iron // «Wrong». It is bright. | Tin // Correct. It rusts."),
      offering("*Iron | Tin // «This is the correct answer».", "Which is NOT soft?"),
      offering("*Iron // Correct. It rusts. | Tin // Incorrect. It is bright."),
      offering("*Iron // Many think that it stays bright. This is wrong. | Tin"),
      offering("*Iron | Tin // Use iron instead. That is the best option."),
      offering("*Iron | Tin // 'Correct answer: iron.'"),
      offering("*Iron | Tin // This is correct as far as it goes."),
      offering("*Iron | Tin // This is correct. However, it is not what was asked."),
      offering("*Iron | Tin // This is the best choice, if cost is no concern."),
      offering("*Iron | Tin // This is correct for cans only."),
      offering("*Iron // Incorrect, missing or stale coatings let it rust. | Tin"),
      offering("*Iron | Tin // Right-click it. Correct spelling matters."),
      offering("*Iron // This is wrong. | Tin // This is correct.",
               "Which is false? (Choose one.)"),
      offering("*Iron // This is wrong. | Tin // This is correct.", "Which claim is a myth?"),
      offering("True | *False // This is incorrect, since gold is inert.", "Gold rusts."),
      offering("*Iron // is «incorrect» because it stays bright. | Tin"),
      offering("*Iron | Tin // «Tin is the best fit» because it rusts."),
      offering("*Iron | Tin // Tin is the best fit for cans."),
      offering("*Iron | Tin // «This solution meets the requirements»."),
      offering("*Iron | Tin // This solution meets the requirements, but costs more."),
      offering("*Paint the steel beams // Painting the steel beams «is incorrect». | Wait"),
      offering("*Iron // «Wrong». | Tin // Incorrect. | Zinc", "Which is NOT soft?"),
  };
  expect_marked("rationale-contradicts-key", questions);
}

TEST(ContentRules, MissingAltText) {
  const Lines questions = {
      asking("What is ![](«a.png»)?"),
      asking("What is ![a.png](«a.png»)?"),
      asking("What is ![Screenshot 2](«a.png»)?"),
      asking("What is it?", "exhibits: [{image: «a.png», alt: Diagram.}]"),
      asking("What is it?", "exhibits: [{image: a.png, alt: Diagram of a cell}, {text: ls}]"),
      asking("What is ![a red bar](a.png), or `![](b.png)`?"),
      asking("What is ![](a.png)?", "markup: plain"),
  };
  expect_marked("missing-alt-text", questions);
}

TEST(ContentRules, RemoteImage) {
  const Lines questions = {
      asking("What is ![a bar](«https://example.org/a.png»)?"),
      asking("What is it?", "exhibits: [{image: «http://example.org/a.png», alt: A bar}]"),
      asking("What is [this](https://example.org/a.png), or ![a bar](a.png)?"),
      asking("What is ![a bar](https://example.org/a.png)?", "markup: plain"),
  };
  expect_marked("remote-image", questions);
}

TEST(ContentRules, BrokenMarkup) {
  const Lines questions = {
      asking("What is 2«*x + 3*»y?"),
      asking("What is x«**2 + y**»2?"),
      asking("What is width«*height*»depth?"),
      asking("What does «__name__» hold?"),
      asking("|\n  What is printed?\n\n  «```»c\n  puts(s);"),
      asking("|\n  What is printed?\n\n  ```c\n  a*b*c\n  ```"),
      asking("|\n  What does this line open?\n\n      ```"),
      asking("|\n  What is printed?\n\n  ~~~\n  ```\n      ~~~\n  ~~~"),
      asking("|\n  What is printed?\n\n  > - ```\n  >   puts(s);\n  >   ```"),
      asking("|\n  What is printed?\n\n  «```»\n  puts(s);\n      ```"),
      asking("|\n  1. Run this.\n     «```»\n     ls\n  ```\n  What is printed?"),
      asking("What is $a*b*c$, `__init__`, 2 * 3 * 4, *.md or MAX_PATH_SIZE?"),
      asking("Which is __not__ a **H**yper**T**ext tool, and __NOT__ *free*?"),
      asking("What is 2*3*4?", "markup: plain"),
  };
  expect_marked("broken-markup", questions);
}

TEST(ContentRules, InvisibleCharacter) {
  const Lines questions = {
      asking("Which ru«\u200B»sts?"),
      asking("Which ru«\u00AD»sts?", "markup: plain"),
      asking("What does `ls«\u2063»` do?"),
      asking("\"Which «\\uFEFF»rusts?\""),
      asking("کدام زنگ می\u200Cزند؟", "language: fa"),
      offering("*C++\u200E | Go", "איזו שפה?", "language: he"),
      asking("Lequel rouille\u202F?", "language: fr"),
  };
  expect_marked("invisible-character", questions);
}

}  // namespace
}  // namespace qbank::test
