#include "helpers/marked.h"

namespace qbank::test {
namespace {

constexpr std::string_view kScenario =
    "A firm keeps the logs of its shop on one small disk, which fills up twice a week. Each time, "
    "the shop is down until someone notices. What should the firm do?";

TEST(WritingRules, AllOfTheAbove) {
  const Lines questions = {
      offering("*Iron | Tin | «All of the above»"),
      offering("*Iron | Tin | '**«ALL THE ABOVE»**.'"),
      offering("*Iron | Tin | «All of these» are correct"),
      offering("*Iron | Tin | «All of the above» answers are right"),
      offering("*Iron | Tin | «All of the previous» options"),
      offering("*Iron | Tin | >-\n      «All of\n      the above»"),
      offering("*Both below zero | All above 5 kg | Each preceding node | All of the above-ground "
               "parts"),
      offering("*Iron | '`all of the above`' | All of these cars"),
      offering("*Iron | All of the above", "Was?", "language: de"),
  };
  expect_marked("all-of-the-above", questions);
}

TEST(WritingRules, NoneOfTheAbove) {
  const Lines questions = {
      offering("*Iron | Tin | «None of the above»."),
      offering("*Iron | Tin | «Neither of these»"),
      offering("*Iron | Tin | «None of the options» listed"),
      offering("*Iron | «None of the above» is true", "Which?", "language: en-GB"),
      offering("*None below 5 °C | None of the cars | '`None`'"),
      offering("*Iron | Tin | «None»"),
      offering("None | *Metadata | Request"),
      offering("*BACKWARD | FULL | NONE"),
  };
  expect_marked("none-of-the-above", questions);
}

TEST(WritingRules, CombinationOptions) {
  const Lines questions = {
      offering("*«I and III only» | II only | I, II, and III"),
      offering("*Iron | Tin | «Both A and B»"),
      offering("*Iron | Tin | «1, 2 and 4 only»"),
      offering("*1 and 2 | Vitamins A and D | Henry IV and V | $a$ and $b$"),
  };
  expect_marked("combination-options", questions);
}

TEST(WritingRules, NegativeStem) {
  const Lines questions = {
      asking("Which is «NOT» a metal?"),
      asking("Which of these «isn’t» a metal?"),
      asking("Which is «not» a metal? (Choose one.)"),
      asking("Which is «NOT» a metal? Select one."),
      asking("'All of these rust, «except»:'"),
      asking("Which statement is «false»?"),
      asking("Which is «least» likely to rust?"),
      asking(">\n  A bar is wet. Which metal\n  does «not» rust?"),
      asking("\"Which \\\"metal\\\" is «not» soft?\""),
      asking("A server does not start. Which part failed?"),
      asking("Which design has the LEAST operational overhead?"),
      asking("Which is the least expensive?"),
      asking("Which role follows least privilege?"),
      asking("What does 404 Not Found mean?"),
      asking("What does `not x` give?"),
      asking("Which command lists the files that are not hidden?"),
      asking("Which design serves pictures with the LEAST latency?"),
      asking("How should a coach help a manager who never declines a request?"),
      asking("What secures the site while not raising the load?"),
      asking("What is the risk of not patching?"),
  };
  expect_marked("negative-stem", questions);
}

TEST(WritingRules, AbsoluteTerm) {
  const Lines questions = {
      offering("*It bends | It «never» bends | It always breaks"),
      offering("*It bends | «No one» knows"),
      offering("*It always bends | It breaks"),
      offering("*It always bends | It never bends"),
      offering("*It bends | It is read-only | It does not always bend | '`only`' | I only"),
      offering("*It bends | All of the above | None of these"),
      offering("*It always bends | It never bends | It breaks"),
      offering("*Hits divided by flags | Hits divided by all positives | An Always On group"),
      offering("*Move the logs | Delete all logs", kScenario),
      offering("*It floats | It always sinks", "Which claim about iron is FALSE?"),
  };
  expect_marked("absolute-term", questions);
}

TEST(WritingRules, VagueTerm) {
  const Lines questions = {
      offering("*It «usually» bends | It breaks"),
      offering("*It bends | It «tends to» break"),
      offering("*It often bends | It rarely bends"),
      offering("*Many forms | Many files | One class"),
      offering("*Few examples | Many examples"),
      offering("*Many-to-one | The most recent | '`some()`' | As many as fit | Somebody"),
      offering("*Iron | «Most» metals"),
      offering("*Cache frequently accessed rows | Drop the index"),
      offering("*A key that has many values | A port (often 80) | A date"),
      offering("*Some hosts are in the cloud | All hosts are in the cloud"),
      offering("*At dawn; flies generally rest at night | At once"),
      offering("*Rotate the keys often | Hide the keys", kScenario),
  };
  expect_marked("vague-term", questions);
}

TEST(WritingRules, LongestKey) {
  const Lines questions = {
      offering("*«It gives up its outer electrons with ease» | It is hard | It is grey"),
      offering("*It gives up its outer electrons | It keeps hold of its electrons"),
      offering("*Tin | It keeps hold of all its electrons"),
      offering("*Molybdenum | Tin"),
      offering("*It gives up its outer electrons | *It bends | It is hard", "Why?",
               "type: multiple"),
      offering("*Acme Defender for Cloud Servers | Acme Wall"),
      offering("*authentication-managed-identity | set-body"),
  };
  expect_marked("longest-key", questions);
}

TEST(WritingRules, StemEcho) {
  const Lines questions = {
      offering("*By «evaporation» | By freezing", "How is water lost when it evaporates?"),
      offering("*A hot spring | A cold spring", "Which spring steams?"),
      offering("*With the hand | By foot", "Which goes with the glove?"),
      offering("*'`sort`' | '`uniq`'", "Which command can sort lines?"),
      offering("*Das Wasser | Die Luft", "Was ist Wasser?", "language: de"),
      offering("*Add an Acme queue | Raise the timeout",
               "An app on Acme Compute stalls. What helps?"),
      offering("*A mean of 0 | A range of 1", "Standardization means"),
      offering("*ACME Queue | Timer", "Which ACME service holds orders?"),
      offering("*It moves the risk of a failure from the seller to the agency | It is cheap",
               "An agency writes every detail of a design itself. What is the drawback?"),
  };
  expect_marked("stem-echo", questions);
}

TEST(WritingRules, GrammarCue) {
  const Lines questions = {
      offering("*oak | «pine» | elm", "Acorns grow on an"),
      offering("*pine | «oak» | fir", "A ____ bears cones."),
      offering("*Yeast | Salt | «Because it is warm»"),
      offering("*hour | FPGA | egg", "It takes an"),
      offering("*oak | pine | elm", "Acorns grow on a(n)"),
      offering("*Iron | Tin | Oak", "Which holds vitamin A"),
      offering("*Restart the service | Enable logging | Increase memory | Disable caching"),
      offering("*CREATE TABLE | NEW TABLE | TABLE INIT"),
      offering("*for | while | if | switch"),
      offering("*Canary Release | Cold Restart | A/B Trial | Blue Switch"),
      offering("*Underfitting | Decision tree | Label noise | Test set"),
      offering("Use a leased line. | Use Acme Sync. | Use Acme Gateway. | *Use Acme Crate."),
      offering("*arp -a | route print | netstat -r"),
      offering("*string | number | boolean"),
      offering("*being highly available | having global reach | using an economy of scale"),
      offering("*register domain names | encrypt stored data | establish a private link",
               "The service lets users choose to"),
  };
  expect_marked("grammar-cue", questions);
}

TEST(WritingRules, UnorderedNumbers) {
  const Lines questions = {
      "stem: How long?\n«options»: [{text: 5 ms, correct: true}, {text: 50 ms}, {text: 10 ms}]",
      "stem: How much?\n«options»: [{text: '$1,200', correct: true}, {text: $90}, {text: $300}]",
      offering("*-10 | -2 | 0.5 | 3/4"),
      offering("*30% | 20% | 10%"),
      offering("*1 | 2 | 3 | 0^"),
      offering("*500 MB | 1 GB | 2 TB | 8 kB"),
      offering("*SHA-256 | SHA-1 | SHA-512"),
      offering("*0,25 | 0,5 | 1.000", "Wie viel?", "language: de"),
      offering("*0.5 | 0.05 | 0.45", "Which number is the largest?"),
      offering("Form 222 | *Form 106 | Form 224 | Form 41"),
      offering("22 | 80 | 20 | *23", "Which port does Telnet use?"),
  };
  expect_marked("unordered-numbers", questions);
}

TEST(WritingRules, FillInBlank) {
  const Lines questions = {
      asking("The metal «____» rusts, and ____ does not."),
      asking("Steel is mostly «[blank]»."),
      asking("鋼の主成分は«＿＿»である。", "language: ja"),
      asking("|\n  Complete this:\n\n  Steel is mostly «\\_\\_\\_»."),
      asking("What does the _ wildcard match?"),
      asking("Is MAX_SIZE set in `a ___ b`?"),
  };
  expect_marked("fill-in-blank", questions);
}

TEST(WritingRules, SimilarOptions) {
  const Lines questions = {
      offering("*The kernel | The shell | «Kernel.»"),
      offering("*It stores the address | «It stores the adress»"),
      offering("*Co | CO | 10 Mb | 10 MB"),
      offering("*'`Name`' | '`name`' | x + 1 | x - 1"),
      offering("*necessary | neccessary"),
      offering("*It is hypertonic here | It is hypotonic here"),
  };
  expect_marked("similar-options", questions);
}

}  // namespace
}  // namespace qbank::test
