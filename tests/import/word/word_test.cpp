#include "import/text/cases.h"

namespace qbank::test {
namespace {

// In a text, <w:…> and <m:…> stand as XML between runs, and [b|x] is a run with that property.
constexpr std::string_view kDocumentMaker = R"py(
import base64, docx, io, re
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
d = docx.Document()
LOOKS = {'b': '<w:b/>', 'u': '<w:u w:val="single"/>', 'i': '<w:i/>', 'hide': '<w:vanish/>',
         'red': '<w:color w:val="FF0000"/>', 'mark': '<w:highlight w:val="yellow"/>',
         'sub': '<w:vertAlign w:val="subscript"/>', 'sup': '<w:vertAlign w:val="superscript"/>',
         'white': '<w:color w:val="FFFFFF"/>', 'raised': '<w:position w:val="6"/>',
         'struck': '<w:strike/>', 'symbol': '<w:rFonts w:ascii="Symbol"/>',
         'mono': '<w:rFonts w:ascii="Consolas"/>', 'strong': '<w:rStyle w:val="Strong"/>'}
PNG = base64.b64decode('iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==')
def xml(text): return list(parse_xml('<w:x %s xmlns:v="v" xmlns:o="o">%s</w:x>' % (nsdecls('w', 'm', 'r'), text)))
def fill(p, text):
    for i, part in enumerate(re.split(r'(\[\w+\|.*?\]|<[wm]:.*</[wm]:\w+>|\[picture\])', text)):
        look, _, inner = part[1:-1].partition('|')
        if i % 2 == 0: p.add_run(part)
        elif part[0] == '<': p._p.extend(xml(part))
        elif look == 'picture': p.add_run().add_picture(io.BytesIO(PNG))
        else: p.add_run(inner)._r.get_or_add_rPr().extend(xml(LOOKS[look]))
    return p
def p(*texts, style=None): return [fill(d.add_paragraph(style=style), t) for t in texts]
def table(*rows):
    for row, cells in zip(d.add_table(len(rows), len(rows[0])).rows, rows):
        for cell, text in zip(row.cells, cells): fill(cell.paragraphs[0], text)
def numbering(text):
    del d.part.numbering_part.element[:]
    d.part.numbering_part.element.extend(xml(text))
def level(at, kind, text, more=''):
    return f'<w:lvl w:ilvl="{at}"><w:start w:val="1"/><w:numFmt w:val="{kind}"/>{more}<w:lvlText w:val="{text}"/></w:lvl>'
def listed(id, at, *texts):
    for one in p(*texts): one._p.get_or_add_pPr().extend(xml(f'<w:numPr><w:ilvl w:val="{at}"/><w:numId w:val="{id}"/></w:numPr>'))
def m(name, *parts): return f'<m:{name}>' + ''.join(x if x[0] == '<' else f'<m:r><m:t>{x}</m:t></m:r>' for x in parts) + f'</m:{name}>'
YES = ('A. Yes', 'B. No', 'Answer: A')
)py";

class WordImport : public testing::Test {
 protected:
  void SetUp() override {
    if (project_.run("$PYTHON -c 'import docx'").status != 0) GTEST_SKIP() << "needs python3-docx";
  }

  // The summary of each question of the document that the script makes.
  Lines read(const std::string& script) {
    project_.write("make.py", std::string(kDocumentMaker) + script + "\nd.save('quiz.docx')\n");
    const Outcome made = project_.run("rm -rf bank; $PYTHON make.py");
    EXPECT_EQ(made.status, 0) << made.err;
    imported_ = run_import(project_, "quiz.docx");
    Lines summaries;
    for (std::size_t i = 0; i < imported_.questions.size(); ++i)
      summaries.push_back(summary_of(imported_, i));
    return summaries;
  }

  std::string said() const { return imported_.outcome.out + imported_.outcome.err; }

  Project project_;
  Imported imported_;
};

TEST_F(WordImport, ParagraphsAndLineBreaksAreLines) {
  EXPECT_THAT(read(R"(p('Gems', style='Heading 1')
p('1. Which gem is red?', 'A. Jade', 'B. Ruby', 'ANSWER: B', '')
p('2. Which is green?\nA. Jade\tB. Ruby\nAnswer: A\nExplanation: It has chromium.'))"),
              ElementsAre("Which gem is red? | Jade | *Ruby",
                          "Which is green? | *Jade | Ruby | = It has chromium."));
  EXPECT_EQ(imported_.questions.at(1).value("domain", ""), "Gems");
}

TEST_F(WordImport, WhiteTextIsNotPublishedAndRaisedTextIsASuperscript) {
  EXPECT_THAT(read(R"(p('1. Is 10[raised|3] even?', '[white|It ends in 0]', *YES)
p('[raised|2. Odd?]', 'A. Yes', 'B. No', '[white|Answer: B]', '3. A fish? [white|It is]', *YES))"),
              ElementsAre("Is 10<sup>3</sup> even? | *Yes | No", "Odd? | Yes | *No",
                          testing::EndsWith("⟧ | *Yes | No | draft")));
}

TEST_F(WordImport, APictureBetweenQuestionsMakesDraftsOfBoth) {
  const auto is_draft = testing::EndsWith("| draft");
  EXPECT_THAT(read("p('[picture]', '1. Red?', *YES, '2. Wet?', *YES, '3. Old?', *YES, '[picture]', "
                   "'4. Big?', *YES)"),
              ElementsAre(testing::AllOf(testing::StartsWith("!["), is_draft), "Wet? | *Yes | No",
                          is_draft, is_draft));
}

TEST_F(WordImport, OptionsMayBeCountedAsAnswers) {
  EXPECT_THAT(read(R"(p('1. Legs of an ant?', '[b|A1. Six]', 'Feedback: Yes.', '', 'A2. Four')
p('2. Of a cat?', 'A1. Six', 'A2. Two', '[b|A3 Four]')
p('3. Which holds?', 'A1. Ice is cold', 'A2. Ice is red', '[b|A. The first]', 'B. Both'))"),
              ElementsAre(testing::MatchesRegex(R"(Legs of an ant\? \| \*Six.* \| Four)"),
                          "Of a cat? | Six | Two | *Four",
                          testing::EndsWith("A2. Ice is red | *The first | Both")));
}

TEST_F(WordImport, TheTitleOfTheNextQuizIsNoPartOfAnExplanation) {
  EXPECT_THAT(read("p('1. Red?', *YES, 'Feedback: It is.', 'Quiz 2: Seas', '1. Wet?', *YES)"),
              ElementsAre("Red? | *Yes | No | = It is.", "Wet? | *Yes | No"));
  EXPECT_EQ(imported_.questions.at(1).value("domain", ""), "Quiz 2: Seas");
}

TEST_F(WordImport, APictureAboveBareOptionsIsNotOneOfThem) {
  EXPECT_THAT(read(R"(p('1. Which colour?', '[picture]', 'red', '[b|blue]', '')
p('2. Which shape?', '[picture]', '[b|round]', 'flat', '', '3. Which size?', 'big', '[b|small]'))"),
              ElementsAre(testing::MatchesRegex(R"([^|]*\| red \| \*blue)"),
                          testing::MatchesRegex(R"([^|]*\| \*round \| flat)"),
                          "Which size? | big | *small"));
}

TEST_F(WordImport, ATypedNumberAfterAnAutomaticOneIsNoPartOfTheStem) {
  EXPECT_THAT(read(R"(for stem in '1. Red?', '2. Wet?', '1. Old?':
  if 'Old' in stem: p('Chapter 2', style='Heading 1')
  p(stem, style='List Number'); p(*YES))"),
              ElementsAre("Red? | *Yes | No", "Wet? | *Yes | No", "Old? | *Yes | No"));
}

TEST_F(WordImport, AnOptionThatMayBeTheRestOfALongOneMakesADraft) {
  EXPECT_THAT(read(R"(long = 'B. Because' + ' the wind and' * 6 + ' the'
p('1. Why?', 'A. Heat', long, '', 'C. Moon pull', 'Answer: A')
p('2. How so?', 'A. Heat', long + ' sun.', '', 'C. Cold', 'Answer: A'))"),
              ElementsAre(testing::EndsWith("| draft"), testing::EndsWith("| Cold")));
}

TEST_F(WordImport, ATableOfTheAuthorAndTitleIsNoPartOfTheFirstQuestion) {
  const std::string cover = "table(['Name of teacher', 'Ada'], ['Title', 'Gems'])\n";
  EXPECT_THAT(read(cover + "p('1. Is jade red?', *YES)"), ElementsAre("Is jade red? | *Yes | No"));
  EXPECT_THAT(read(cover + "p('1. Is the title short?', *YES)"),
              ElementsAre(testing::EndsWith("| draft")));
}

TEST_F(WordImport, ArrowsInAListOfAnswersMayPointToVerdicts) {
  EXPECT_THAT(read(R"(p('1. Red?', 'A. Yes', 'B. No'); p('Part B', style='Heading 1')
p('2. Ice is hot. (True / False)', '3. Rain is wet. (True / False)')
p('Answer Key', style='Heading 1'); p('1 → B', 'True / False:', '2 → False', '3 → True'))"),
              ElementsAre("Red? | Yes | *No", "Ice is hot. | True | *False",
                          "Rain is wet. | *True | False"));
}

TEST_F(WordImport, LettersMayStandUnderPictures) {
  const auto has_two = testing::MatchesRegex(R"(\w+\? \| !\S+ \| \*!\S+.*)");
  EXPECT_THAT(read(R"(p('1. Red?', '[picture]', 'A.', '[picture]', 'B.', 'Answer: B', '2. Blue?')
table(['[picture]', '[picture]'], ['A', 'B']); p('Answer: B', '3. Draw [picture] again.'))"),
              ElementsAre(has_two, has_two));
  EXPECT_THAT(said(), testing::HasSubstr("'Draw [picture] again.'"));
}

TEST_F(WordImport, AutomaticNumbersMatchAListOfAnswers) {
  EXPECT_THAT(read(R"(numbering('<w:abstractNum w:abstractNumId="1">' + level(0, 'decimal', '%1.') +
  level(1, 'lowerLetter', '(%2)', '<w:pStyle w:val="ListNumber2"/>') +
  '</w:abstractNum><w:abstractNum w:abstractNumId="2">' + level(0, 'upperRoman', '%1.') +
  '</w:abstractNum><w:num w:numId="3"><w:abstractNumId w:val="2"/></w:num>'
  '<w:num w:numId="1"><w:abstractNumId w:val="1"/></w:num>'
  '<w:num w:numId="2"><w:abstractNumId w:val="1"/><w:lvlOverride w:ilvl="0">'
  '<w:startOverride w:val="7"/></w:lvlOverride></w:num>')
d.styles['List Number 2'].element.pPr.numPr.numId.val = 1
listed(1, 0, 'Sky?'); listed(1, 1, 'red', 'blue')
listed(2, 0, 'Sea?'); p('wet', 'dry', style='List Number 2')
listed(2, 0, 'Which hold?'); listed(3, 0, 'Ice is cold', 'Fire is cold'); listed(2, 1, 'Only I', 'Both')
p('Answers', '8. a', '1. b', '7. a'))"),
              ElementsAre("Sky? | red | *blue", "Sea? | *wet | dry",
                          "Which hold?\n\nI. Ice is cold\n\nII. Fire is cold | *Only I | Both"));
}

TEST_F(WordImport, AnOptionThatStandsOutIsTheKey) {
  for (const std::string look : {"b", "u", "red", "mark", "strong"}) {
    EXPECT_THAT(read("L = '" + look + R"('
p('1. Sky?', 'A. red', f'B. [{L}|blue]', '2. Sea?', f'[{L}|A. wet]', 'B. dry')
p('3. Ice?', f'A. hot\t[{L}|B. cold]', '4. Fire?', f'[{L}|A. hot]', 'B. cold'))"),
                ElementsAre("Sky? | red | *blue", "Sea? | *wet | dry", "Ice? | hot | *cold",
                            "Fire? | *hot | cold"))
        << look;
    EXPECT_THAT(said(), HasSubstr("no key is stated for 4 questions"));
  }
}

TEST_F(WordImport, AMarkOnTheLetterAloneCounts) {
  EXPECT_THAT(read("p('1. Sky?', 'A. red', '[u|B]. blue', '2. Sea?', '[u|A]. wet', 'B. dry')"),
              ElementsAre("Sky? | red | *blue", "Sea? | *wet | dry"));
}

TEST_F(WordImport, AStatedKeyOverrulesLooksAndAnUnmarkedQuestionIsADraft) {
  EXPECT_THAT(read("p('1. Which is [b|not] dry?', 'A. [b|sand]', 'B. sea', 'Answer: B')"),
              ElementsAre("Which is **not** dry? | sand | *sea"));
  EXPECT_THAT(read(R"(for n in '123': p(f'{n}. Is {n} small?', 'A. [b|Yes]', 'B. No')
p('4. Is 4 small?', 'A. Yes', 'B. No'))")
                  .at(3),
              "Is 4 small? | Yes | No | draft");
}

TEST_F(WordImport, OptionsNeedNoLettersWhenTheKeyShows) {
  EXPECT_THAT(
      read(R"(p('Sky?', 'red', '[mark|blue]', '', 'Sea?', '[mark|wet]', 'dry', '')
p('[b|Ice is]', 'hot', '[mark|cold]', 'loud'))"),
      ElementsAre("Sky? | red | *blue", "Sea? | *wet | dry", "Ice is | hot | *cold | loud"));
  EXPECT_THAT(read("p('1. Look up.', 'What is there?', '', 'sea', 'sky', '', 'Answer: sky')"),
              ElementsAre("Look up.\n\nWhat is there? | sea | *sky"));
}

TEST_F(WordImport, TablesLayOutOptionsAndAnswers) {
  EXPECT_THAT(
      read(R"(p('1. Sky?'); table(['a.', 'red', 'c.', 'green'], ['b.', 'blue', 'd.', 'pink'])
p('2. Sea?'); table(['A. wet', 'B. dry'])
p('3. Ice?'); table(['A', 'hot'], ['B', 'cold'])
p('Answers'); table(['Question', '1', '2', '3'], ['Answer', 'B', 'A', 'B']))"),
      ElementsAre("Sky? | red | *blue | green | pink", "Sea? | *wet | dry", "Ice? | hot | *cold"));
}

TEST_F(WordImport, AnAnswerTableMayHaveAHeaderOrAPairInEachCell) {
  for (const std::string table : {"table(['No', 'Key'], ['1', 'b'], ['2', 'a'], ['3', 'b'])",
                                  "table(['1.B', '2.A', '3.B'])"}) {
    EXPECT_THAT(read("p('1. Sky?', 'a) red', 'b) blue', '2. Sea?', 'a) wet', 'b) dry', '3. Ice?', "
                     "'a) hot', 'b) cold')\n" +
                     table),
                ElementsAre("Sky? | red | *blue", "Sea? | *wet | dry", "Ice? | hot | *cold"));
  }
}

TEST_F(WordImport, ExamViewNumbersEachTypeAnew) {
  EXPECT_THAT(
      read(R"(p('Multiple Choice', '', '____\t1.\tSky?'); table(['a.', 'red'], ['b.', 'blue'])
p('', '____\t2.\tSea?'); table(['a.', 'wet'], ['b.', 'dry'])
p('', 'Short Answer', '', '\t1.\tDescribe a cloud.', '', 'Answer Section', '', 'MULTIPLE CHOICE', '',
  '\t1.\tANS:\tB\tPTS:\t1', '', '\t2.\tANS:\tA\tPTS:\t1', '', 'SHORT ANSWER', '', '\t1.\tANS:', 'It is white.'))"),
      ElementsAre("Sky? | red | *blue", "Sea? | *wet | dry"));
  EXPECT_THAT(imported_.skipped(), ElementsAre(HasSubstr("unsupported")));
}

TEST_F(WordImport, WhatWasPastedFromMoodleOrAChatIsRead) {
  EXPECT_THAT(
      read(
          R"(p('Question 1', 'Correct', 'Mark 1.00 out of 1.00', '[picture]Flag question', 'Question text',
  'Ice floats.', 'Question 1', 'Select one:', 'True', 'False', 'Feedback', 'Your answer is correct.', "The correct answer is 'True'."))"),
      ElementsAre("Ice floats. | *True | False"));
  EXPECT_THAT(
      read(
          R"(p('**1. Sky?**', 'A) red', 'B) blue', '**Answer: B**', '', '**2. Sea?**', 'A) `wet`', 'B) dry', '**Answer:** A'))"),
      ElementsAre("Sky? | red | *blue", "Sea? | *`wet` | dry"));
}

TEST_F(WordImport, AHeadingWithinAStemIsPartOfIt) {
  EXPECT_THAT(read("p('1. Ice floats.'); p('Is it light', style='Heading 1'); p(*YES)"),
              ElementsAre("Ice floats.\n\nIs it light | *Yes | No"));
}

TEST_F(WordImport, ARowOrATableMayHoldAQuestion) {
  const Lines both{"Sky? | red | *blue", "Sea? | *wet | dry"};
  EXPECT_EQ(read(R"(table(['No', 'Question', 'Option A', 'Option B', 'Correct answer'],
  ['1', 'Sky?', 'red', 'blue', 'B'], ['2', 'Sea?', 'wet', 'dry', 'wet']))"),
            both);
  EXPECT_EQ(
      read(
          R"(table(['Question', 'A', 'B', 'Answer'], ['Sky?', 'red', 'blue', 'B'], ['Sea?', 'wet', 'dry', 'A']))"),
      both);
  EXPECT_EQ(
      read(R"(table(['1', 'Sky?\nA. red\nB. blue', 'B'], ['2', 'Sea?\nA. wet\nB. dry', 'A']))"),
      both);
  EXPECT_EQ(read(R"(table(['Question', 'Sky?'], ['A', 'red'], ['B', 'blue'], ['Answer', 'B']); p('')
table(['Question', 'Sea?'], ['A', 'wet'], ['B', 'dry'], ['Answer', 'A']))"),
            both);
}

TEST_F(WordImport, ATableOfDataStaysInTheStem) {
  EXPECT_THAT(read(R"(p('1. See the jobs.'); table(['Job', 'Time'], ['A', '5|6'], ['B', '7'])
p('Is B slower?', *YES))"),
              ElementsAre("See the jobs.\n\n| Job | Time |\n| --- | --- |\n| A | 5\\|6 |\n| B | 7 "
                          "|\n\nIs B slower? | *Yes | No"));
}

TEST_F(WordImport, TextShowsAsTyped) {
  EXPECT_THAT(
      read(
          R"(p('1. Is H[sub|2]O 10[sup|-][sup|3] [symbol|m]m <w:r><w:sym w:font="Symbol" w:char="F0A3"/></w:r> [u|    ]?', *YES)
p('2. Which names <b>x</b>?', 'A. __init__', 'B. a*b*c', 'Answer: A'))"),
      ElementsAre("Is H<sub>2</sub>O 10<sup>-3</sup> μm ≤ ____? | *Yes | No",
                  R"(Which names \<b>x\</b>? | *\_\_init\_\_ | a\*b\*c)"));
}

TEST_F(WordImport, AProgramBecomesACodeBlock) {
  EXPECT_THAT(
      read(R"(p('1. Does it end?', 'for n in range(3):', '    print(n * 2)', *YES)
p('2. Does this?', '[mono|ls *.txt]', *YES))"),
      ElementsAre("Does it end?\n\n```\nfor n in range(3):\n    print(n * 2)\n``` | *Yes | No",
                  "Does this?\n\n```\nls *.txt\n``` | *Yes | No"));
}

TEST_F(WordImport, AListingKeepsWordsNumbersOnlyIfLinesAreSpokenOf) {
  const std::string listing = R"(
numbering('<w:abstractNum w:abstractNumId="1">' + level(0, 'decimal', '%1.') +
          '</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="1"/></w:num>')
listed(1, 0, '#include <ctime>', 'int main()', '{', '  tick();', '}')
p(*YES))";
  EXPECT_THAT(read("p('1. Does it end?')" + listing),
              ElementsAre("Does it end?\n\n```\n#include <ctime>\nint main()\n{\n  tick();\n}\n```"
                          " | *Yes | No"));
  EXPECT_THAT(read("p('1. Does it end?')" + listing + "\np('2. A line is straight.', *YES)").at(0),
              testing::HasSubstr("```\n#include"));
  EXPECT_THAT(read("p('1. Is line 4 reached?')" + listing),
              ElementsAre("Is line 4 reached?\n\n```\n1. #include <ctime>\n2. int main()\n3. {\n"
                          "4.   tick();\n5. }\n``` | *Yes | No"));
}

TEST_F(WordImport, ANumberedTopicInBoldIsATitle) {
  EXPECT_THAT(
      read("for n, t in enumerate(['Gems', 'Rocks and Ores', 'Metals']): p(f'[b|{n + 1}. {t}]', "
           "f'Is {n} odd?', *YES)"),
      ElementsAre("Is 0 odd? | *Yes | No", "Is 1 odd? | *Yes | No", "Is 2 odd? | *Yes | No"));
  EXPECT_EQ(imported_.questions.at(1).at("title"), "Rocks and Ores");
}

TEST_F(WordImport, ABoxOfOptionsDoesNotCutTheProgramBesideIt) {
  EXPECT_THAT(
      read(R"(box = ''.join(f'<w:p><w:r><w:t>{t}</w:t></w:r></w:p>' for t in YES)
p('1. Does it end?', 'int n = 0;', f'while (n) {{<w:r><w:pict><w:txbxContent>{box}</w:txbxContent></w:pict></w:r>',
  '  tick();', '}', '2. Sure?', *YES))"),
      ElementsAre("Does it end?\n\n```\nint n = 0;\nwhile (n) {\n  tick();\n}\n``` | *Yes | No",
                  "Sure? | *Yes | No"));
}

TEST_F(WordImport, StemsMayHaveBareNumbersAboveNumberedOptions) {
  EXPECT_THAT(
      read(R"(p('1   Sky?', '1) red', '2) [b|blue]', '2   the sea is', '1) [b|wet]', '2) dry')
p('3   Ice?', '1) hot', '2) [b|cold]', '4\tSun?', '1) [b|hot]', '2) cold'))"),
      ElementsAre("Sky? | red | *blue", "the sea is | *wet | dry", "Ice? | hot | *cold",
                  "Sun? | *hot | cold"));
}

TEST_F(WordImport, LettersNeedNoStopsInAWholeList) {
  EXPECT_THAT(read(R"(p('1. Sky?', 'A  red', 'B blue', 'C green', 'Answer: B')
p('2. Wet?', 'A. True', 'B False', 'Answer: A'))"),
              ElementsAre("Sky? | red | *blue | green", "Wet? | *True | False"));
}

TEST_F(WordImport, ARemarkBesideOneOptionDoesNotShowInIt) {
  EXPECT_THAT(
      read(R"(p('1. Legs of an ant?', 'A. [mark|6]\t\t// as of any insect', 'B. 8')
p('2. Which fits?', 'A. [mark|n  // the count]', 'B. n  // the sum'))"),
      ElementsAre("Legs of an ant? | *6 (as of any insect) | 8", HasSubstr("// the count")));
}

TEST_F(WordImport, AFewHighlightedOptionsAreKeysOfDrafts) {
  const Lines read_in = read(R"(for n in range(1, 15):
  p(f'{n}. Is {n} small?', 'A. [mark|Yes]' if n < 4 else 'A. Yes', 'B. No'))");
  EXPECT_EQ(read_in.at(0), "Is 1 small? | *Yes | No | draft");
  EXPECT_EQ(read_in.at(3), "Is 4 small? | Yes | No | draft");
}

TEST_F(WordImport, KeysThatAreListedInWordsMayHaveCommas) {
  EXPECT_THAT(
      read(
          R"(p('1. Which hold?', 'a. Ice is cold, as a rule', 'b. Fire is wet', 'c. Salt and sand are dry',
  'The correct answers are: Salt and sand are dry, Ice is cold, as a rule'))"),
      ElementsAre("Which hold? | *Ice is cold, as a rule | Fire is wet | *Salt and sand are dry | "
                  "multiple"));
}

TEST_F(WordImport, AnEquationInLinearFormMakesADraft) {
  EXPECT_THAT(read("p('1. Is ' + m('oMath', '2^x') + ' even?', *YES)"),
              ElementsAre(testing::EndsWith("draft")));
  EXPECT_THAT(said(), HasSubstr("an equation in linear form"));
}

TEST_F(WordImport, EquationsBecomeTex) {
  EXPECT_THAT(
      read(R"(p('1. Which is least?')
for letter, maths in zip('ABCDE', [
    m('f', m('num', 'π'), m('den', m('sSup', m('e', 'x'), m('sup', '10')))),
    m('rad', '<m:deg/>', m('e', '2')) + m('rad', m('deg', '3'), m('e', 'y')),
    m('nary', m('naryPr', '<m:chr m:val="∑"/>'), m('sub', 'i=1'), m('sup', 'n'), m('e', 'i')),
    m('func', m('fName', 'sin'), m('e', m('d', m('e', 'x')))),
    m('acc', m('e', 'v')) + m('m', m('mr', m('e', '1'), m('e', '0')))]):
  p(f'{letter}. ' + m('oMath', maths))
p('Answer: A'))"),
      ElementsAre(
          R"(Which is least? | *$\frac{\pi}{x^{10}}$ | $\sqrt{2}\sqrt[3]{y}$ | $\sum_{i=1}^ni$)"
          R"( | $\sin\left(x\right)$ | $\hat{v}\begin{matrix}1 & 0\end{matrix}$)"));
}

TEST_F(WordImport, PicturesAndTextBoxesComeAlong) {
  EXPECT_THAT(
      read(R"(p('1. Is it a dot?', '[picture]', *YES)
p('2. Is this so?<w:r><w:pict><v:shape><v:textbox><w:txbxContent><w:p><w:r><w:t>Ice floats.</w:t>'
  '</w:r></w:p></w:txbxContent></v:textbox></v:shape></w:pict></w:r>', *YES))"),
      ElementsAre(testing::MatchesRegex("Is it a dot.\n\n!..\\(images/image1-.*png\\) . .Yes . No"),
                  "Is this so?\n\nIce floats. | *Yes | No"));
  EXPECT_EQ(project_.run("ls bank/images | wc -l").out, "1\n");
}

TEST_F(WordImport, WhatCannotComeAlongMakesADraft) {
  const Lines questions = read(R"(
p('1. Is <w:r><w:object><o:OLEObject ProgID="Equation.DSMT4"/></w:object></w:r> even?', *YES)
p('2. Is it round?<w:r><w:pict><v:oval/></w:pict></w:r>', *YES)
p('3. Is it [struck|not] so?', *YES)
p('4. Is it whole?', *YES))");
  const auto draft = testing::EndsWith("| draft");
  EXPECT_THAT(questions, ElementsAre(draft, draft, draft, "Is it whole? | *Yes | No"));
  EXPECT_THAT(said(), HasSubstr("quiz.docx:1: warning"));
  EXPECT_THAT(said(), HasSubstr("MathType"));
}

TEST_F(WordImport, ChangesAreAcceptedAndWhatIsLeftOutIsReported) {
  EXPECT_THAT(
      read(R"(p('Autumn term', style='Header'); d.sections[0].header.add_paragraph('Hill School')
p('1. Is ice <w:del><w:r><w:delText>scalding</w:delText></w:r></w:del><w:ins><w:r><w:t>cold</w:t></w:r></w:ins>?[hide| Too easy]',
  'A. Yes', 'B. No', '[hide|Answer: A]'))"),
      ElementsAre("Is ice cold? | *Yes | No"));
  EXPECT_THAT(said(), HasSubstr("tracked changes"));
  for (const char* text : {"scalding", "Too easy", "Hill School"})
    EXPECT_THAT(imported_.report.dump(), HasSubstr(text));
}

TEST(WordFiles, ThoseThatCannotBeReadAreNamed) {
  const auto refusal = [](std::string_view stream) {
    std::string bytes = "\xD0\xCF\x11\xE0";
    for (const char c : stream) bytes += {c, '\0'};
    return import_file("quiz.doc", bytes).skipped();
  };
  EXPECT_THAT(refusal("WordDocument"), ElementsAre(HasSubstr("save it as .docx")));
  EXPECT_THAT(refusal("EncryptedPackage"), ElementsAre(HasSubstr("password")));
  const Project project;
  project.write("word/document.xml", "<document><body>");
  project.run("$PYTHON -m zipfile -c quiz.docx word");
  EXPECT_THAT(run_import(project, "quiz.docx").skipped(), ElementsAre(HasSubstr("damaged")));
}

TEST(WorkbookArt, LooksPicturesAndMergedCellsReachTheQuestions) {
  const Project project;
  if (project.run("$PYTHON -c 'import openpyxl, PIL'").status != 0)
    GTEST_SKIP() << "needs python3-openpyxl and python3-pil";
  project.write("make.py", R"(import openpyxl, PIL.Image
from openpyxl.drawing.image import Image
book = openpyxl.Workbook(); sheet = book.active
for row in ['Topic,Question,A,B', 'Nature,Sky?,red,blue', ',Sea?,wet,dry', ',Ice?,hot,cold']: sheet.append(row.split(','))
sheet.merge_cells('A2:A4')
for cell in 'D2', 'C3', 'D4': sheet[cell].fill = openpyxl.styles.PatternFill('solid', fgColor='FFFF00')
PIL.Image.new('RGB', (2, 2)).save('sea.png'); sheet.add_image(Image('sea.png'), 'B3')
book.save('quiz.xlsx'))");
  ASSERT_EQ(project.run("$PYTHON make.py").status, 0);
  const Imported imported = run_import(project, "quiz.xlsx");
  const Lines wanted{"Sky? | red | *blue", "Sea? | *wet | dry", "Ice? | hot | *cold"};
  ASSERT_EQ(imported.questions.size(), wanted.size());
  for (std::size_t i = 0; i < wanted.size(); ++i) {
    EXPECT_EQ(summary_of(imported, i), wanted[i]);
    EXPECT_EQ(imported.questions[i].value("domain", ""), "Nature");
    EXPECT_EQ(imported.questions[i].contains("exhibits"), i == 1);
  }
  EXPECT_THAT(imported.outcome.out + imported.outcome.err, HasSubstr("highlighted"));
}

}  // namespace
}  // namespace qbank::test
