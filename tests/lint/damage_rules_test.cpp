#include <fmt/format.h>

#include "helpers/marked.h"

namespace qbank::test {
namespace {

TEST(DamageRules, TruncatedOption) {
  const Lines questions = {
      offering("*Copy them to a bucket and set «the» | Leave them on the server, «and»"),
      offering("*Move the objects to S3 «Standard-» | Encrypt the disks by «using»"),
      offering("*Print them and file the «pages...» | Keep them for a «year,» | Burn them."),
      offering("*Collect the status data and send the data «to» | Drop the data."),
      offering("*Launch a group of spot instances in two zones. «Configure» | Wait."),
      offering("*Swap the two wires «(transmit and receive» | Wait"),
      // These must stay silent.
      offering("*The set of addresses that the program can make calls to | Its own address."),
      offering("*The name of the topic and the offset to read from | The broker."),
      offering("*It joins the two with a logical and | It is a bitwise or | and | the"),
      offering("*It reads the two ends and does poorly on those in between | It fails."),
      offering("*q now points to a | b is assigned to a"),
      offering("*Il part dans un an | Il marque un but"),
      offering("*Use the statement `if x and` | The range is (a, b]"),
      offering("*She went to the | She goes to the", "___ shop yesterday."),
      offering("*It stops at the signal, | It slows for the signal, | It goes on."),
      offering("*I wonder if you could... | Would you be able to..."),
      offering("*It was settled by the court in Cox v. Hampshire | It was not."),
  };
  expect_marked("truncated-option", questions);
}

TEST(DamageRules, ACutThatMayBeAnEndingIsANote) {
  const Project project;
  project.write("bank/a.yaml", offering("*Copy them and set the | Keep them for a year, | No."));
  const Json findings = project.findings("--select truncated-option");
  ASSERT_EQ(findings.size(), 2);
  EXPECT_EQ(findings[0]["severity"], "warning");
  EXPECT_EQ(findings[1]["severity"], "note");
}

TEST(DamageRules, RepeatedText) {
  const Lines questions = {
      offering("*at the function level«at the function level» | 10.0.0.1/24«10.0.0.1/24»"),
      asking("Which metal rusts in air?«Which metal rusts in air?»"),
      asking("A nail lies in the rain. Which metal is it made of? «Which metal is it made of?»"),
      explaining("Iron takes up oxygen. «Iron takes up oxygen.»"),
      // These must stay silent.
      offering("*0110100101101001 | ha ha ha ha ha ha | undefined undefined"),
      offering("*Hello WorldHello World | Hello World"),
      offering("*Hello WorldHello World | An error", "What is `'Hello World' * 2`?"),
  };
  expect_marked("repeated-text", questions);
}

TEST(DamageRules, StrayMarks) {
  const Lines questions = {
      offering("*Iron «(Correct)» | Tin «[incorrect]» | «(Correct)» Zinc"),
      offering("*Iron «✅» | «✓» Tin | Zinc «<<<---Correct» | Lead. «**correct»"),
      offering("*Iron «- Correct» | 'Tin «Answer: A»' | 'Lead «Explanation:» It rusts.'"),
      asking("'Which rusts? «Correct answer:» iron'"),
      asking("'«Question 12:» Which rusts?'"),
      // These must stay silent.
      offering("*The ventricle (right) | Correct | ✓ | The correct answer | '`a[x]`'"),
      offering("*Statement 1 - Correct | Statement 2 - Correct"),
      asking("Which rusts? (best answer)"),
      asking("'Find the exact answer: 110 + 70'"),
      asking("'Ice floats. Explanation: it is less dense. Is that so?'"),
  };
  expect_marked("stray-label", questions);
}

TEST(DamageRules, StrayLabelsAndOptions) {
  const Lines questions = {
      asking("Which rusts? - «A.» Copper"),
      asking("Which rust? (Choose two.) «a)» Copper"),
      asking("Which rusts? «A.» Iron B. Tin C. Zinc D. Lead"),
      offering("*Iron | «B.» Tin | «(D)» Zinc"),
      offering("*Paint the nail. «B.» Oil the nail. | Dry it."),
      offering("*Use a key (KMS). - «B.» Use a lock. | «(C)» To wait."),
      offering("*Iron | Tin «C)» Zinc | Lead"),
      // These must stay silent.
      offering("*A. Lincoln | G. Washington | C. elegans"),
      offering("*Freud | B. F. Skinner | C. difficile | (A) and (B)"),
      offering("*Susan B. Anthony | Take vitamin C. It helps | It is written in C. It is fast"),
      offering("*Move it to the subnet B. Then wait | Wait", "A host is in subnet B. What now?"),
      offering("*A. Iron | B. Tin"),
      offering("*a only | b only", "Which is true? a) Iron rusts. b) Tin rusts."),
      asking("It runs in Region A. Later it stops. Why?"),
  };
  expect_marked("stray-label", questions);
}

TEST(DamageRules, ChatResidue) {
  const Lines questions = {
      offering("*Iron | Tin // «The question is flawed» because tin rusts too."),
      explaining("Tin rusts. «Wait, let me» recheck. I apologize for the confusion."),
      explaining("«As an AI language model, I» cannot see it."),
      explaining("Iron rusts, so «the provided answer seems incorrect»."),
      explaining("Tin fits too, but «option A is marked as correct»."),
      explaining("Iron rusts. «Would you like me to generate» more?"),
      asking("«Sure! Here is» one on metals. Which rusts?"),
      // These must stay silent.
      asking("A bot says \"I apologize for the confusion\". Why?"),
      explaining("If the question is poorly worded, a survey misleads."),
      explaining("It does not wait, it throws. The job is marked as skipped."),
      offering("*The question is flawed | I apologize for the mistake"),
  };
  expect_marked("chat-residue", questions);
}

TEST(DamageRules, PastedResidue) {
  const Lines questions = {
      asking("Which rusts? «Get the latest exam answers» from ExamMill."),
      offering("*Iron «Most Voted» | Tin"),
      asking("Which rusts? «Reveal Solution»"),
      asking("Which rusts? «Page 3 of 40»"),
      explaining("'Iron rusts«[cite: 12, 14]».'"),
      explaining("Iron rusts«【4:0†source】»."),
      explaining("View on «ExamTopics»"),
      // These must stay silent.
      offering("*Get the latest image from the registry | Download the full heap dump"),
      offering("*Page 1 of 3 | The most voted party", "What does the footer show?"),
      explaining("Sharing a brain dump breaks the code of ethics."),
  };
  expect_marked("pasted-residue", questions);
}

TEST(DamageRules, LinkOnlyExplanation) {
  const Lines questions = {
      explaining("«<https://example.org/iron>»"),
      explaining("«See [the docs](https://example.org/a) and https://example.org/b.»"),
      offering("*Iron // «https://example.org/iron» | Tin"),
      // These must stay silent.
      explaining("Iron rusts. See https://example.org/iron"),
      explaining("https://example.org is the default."),
      offering("*https://example.org | ftp://example.org"),
  };
  expect_marked("link-only-explanation", questions);
}

TEST(DamageRules, KeyFormatting) {
  const Lines questions = {
      offering("*«'`ls`'» | cd | rm"),
      offering("*«Run `ls` there.» | Run cd there. | Run rm there."),
      offering("*«'**Iron**'» | Tin | Zinc"),
      offering(R"(*«"```\nls\n```"» | '`cd`' | '`rm`')"),
      // These must stay silent.
      offering("*'`ls`' | '`cd`' | None does"),
      offering("*Cache it in the `/tmp` folder. | Raise the limit. | Add a proxy."),
      offering("*'`ls`' | Nothing"),
      offering("*'`ls`' | cd | rm", "Which?", "markup: plain"),
  };
  expect_marked("key-formatting", questions);
}

TEST(DamageRules, AnnouncedAndNotGiven) {
  const Lines questions = {
      asking("'A group has «the following policy»: What may its members do?'"),
      asking("Take «the following stack template». Which of the following is wrong? (Choose one.)"),
      asking("What is the output of «the following code»?"),
      asking("Calculate the cost of «the following program»."),
      asking("What does «this query» return?"),
      // These must stay silent.
      asking("'A firm has the following policy: Nobody works late. What follows?'"),
      asking("'Answer the following question: Which metal rusts?'"),
      asking("What is the output of the following code? `print(1)`"),
      asking("What does the following command echo hello print?"),
      asking("Which of the following code snippets is valid?"),
      asking("It fell in the following year. What was it made of?"),
      asking("What does this code print?", "exhibits: [{text: print(1)}]"),
  };
  expect_marked("missing-exhibit", questions);
}

TEST(DamageRules, OptionsByNumber) {
  const Lines questions = {
      explaining("Like zinc («option 3»), it is solid."),
      explaining("Unlike «option 0», it melts."),
      explaining("'**«Option 2»** - it is soft.'"),
      explaining("«Option 2» can bend."),
      // These must stay silent.
      explaining("DHCP option 3 can name the router."),
      explaining("She sold the option 2 days later."),
      explaining("Like zinc (option 3), it is solid.", "Which?", "shuffle: false"),
  };
  expect_marked("position-reference", questions);
}

TEST(DamageRules, ReorderedOption) {
  const Lines questions = {
      offering("*Close it | Archive and delete | «Delete and archive»"),
      offering("*Iron, tin and zinc | «Tin, zinc, and iron.»"),
      // These must stay silent.
      offering("*High and low | Low and high", "What are the voltage and the current?"),
      offering("*Wash and dry | Dry and wash", "In what order is it done?"),
      offering("*Iron and tin | Tin or iron"),
  };
  expect_marked("similar-options", questions);
}

TEST(DamageRules, NoExplanationIsAPlaceholder) {
  expect_marked("placeholder-text", {explaining("«Explanation not available»."),
                                     explaining("No explanation of rust needs water.")});
}

TEST(DamageRules, ReusedRationale) {
  const std::string why = "queue holds each order until a worker is free, so that none is lost.";
  const std::string router = "A router joins two networks, and picks the next hop for each packet.";
  const Lines questions = {
      offering("*A lock // «A»" + (" " + why) + " | A tag", "What keeps a file for a year?"),
      offering("*A queue // A " + why + " | A tag", "What absorbs a burst of orders?"),
      // These must stay silent.
      offering("*A switch | A router // " + router, "What learns addresses?"),
      offering("*A proxy | The router // " + router, "Where are pages cached?"),
      offering("*Iron | Tin // That costs more than needed.", "What makes a nail?"),
      offering("*Oak | Ash // That costs more than needed.", "What makes a beam?"),
  };
  expect_marked("reused-rationale", questions);
}

TEST(DamageRules, StockRationale) {
  const Lines things = {"bucket", "router", "proxy", "queue", "cache", "tunnel"};
  const std::string stock = "The other options do not meet the stated requirements.";
  for (const bool is_whole : {true, false}) {
    const Project project;
    for (std::size_t i = 0; i < things.size(); ++i) {
      const std::string explanation = is_whole ? stock : fmt::format("Rule {}. {}", i, stock);
      project.write(fmt::format("bank/{}.yaml", i),
                    offering(fmt::format("*{}x | No", things[i]), fmt::format("Why {}?", things[i]),
                             "explanation: " + explanation));
      EXPECT_EQ(project.findings("--select reused-rationale").size(), i < 4 ? 0 : i + 1);
    }
    const Json named = project.findings("--select reused-rationale bank/3.yaml");
    ASSERT_EQ(named.size(), 1);
    EXPECT_EQ(named[0]["message"],
              is_whole ? "this explanation is a stock text, which 6 questions have"
                       : "this explanation ends in a stock sentence, which 6 questions have");
  }
}

TEST(DamageRules, Paraphrases) {
  const Lines questions = {
      offering("*Logs, metrics, traces | Alerts | Plans", "What are the pillars of observability?"),
      offering("*Metrics, logs and traces | Pods | Jobs",
               "«Which pillars are usually said to make up observability?»"),
      // These must stay silent.
      offering("*A style | A shoe | A song", "What is locking in hip hop dance?"),
      offering("*A style | A step | A beat", "What is krumping in hip hop dance?"),
      offering("*PTR | MX | NS", "Which record is not used for name lookups?"),
      offering("*PTR | TXT | SOA", "For reverse name lookups, which record is used?"),
      offering("*Twelve | Ten | Six", "How many eggs fill 2 boxes?"),
      offering("*Twelve | Two | Nine", "3 boxes are filled by how many eggs?"),
      offering("*True | False", "Iron rusts in wet air."),
      offering("*True | False", "In wet air, iron will rust."),
      offering("*Hammer | Saw | Rasp", "Which tool drives a nail into wood?"),
      offering("*Hammer | Saw | Rasp", "Which tool drives a nail into the wood?"),
      offering("*Mercury | Tin | Lead", "Which metal is liquid at room temperature?",
               "ignore: {paraphrased-question: Both are wanted.}"),
      offering("*Mercury | Zinc | Gold", "At room temperature, which metal is a liquid?"),
  };
  expect_marked("paraphrased-question", questions);
}

TEST(DamageRules, AKeyThatSaysMoreDoesNotDisagree) {
  const std::string stem =
      "Which of these is a duty that is shared between the tenant and the landlord?";
  for (const auto& [key, disagrees] :
       {std::pair("Safety and training", false), std::pair("Anything but no safety", true),
        std::pair("Parking", true)}) {
    const Project project;
    project.write("bank/a.yaml", offering("*Safety | Roof | Rent | Light", stem));
    project.write("bank/b.yaml", offering(fmt::format("*{} | Roof | Rent | Light", key), stem));
    const Json findings = project.findings("--select near-duplicate");
    ASSERT_EQ(findings.size(), 1) << key;
    EXPECT_EQ(findings[0]["message"].get<std::string>().find("disagree") != std::string::npos,
              disagrees)
        << key;
  }
}

}  // namespace
}  // namespace qbank::test
