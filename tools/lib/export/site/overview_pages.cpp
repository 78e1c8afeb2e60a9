#include <fmt/format.h>

#include <algorithm>

#include "export/site/article.h"
#include "export/site/pages.h"
#include "formats/question_html.h"
#include "support/escaped.h"
#include "support/wording.h"

namespace qbank::exporting::site {
namespace {

std::string domain_table(std::string_view root, const ExamListing& exam) {
  const bool is_weighted = std::any_of(exam.domains.begin(), exam.domains.end(),
                                       [](const DomainListing& domain) { return domain.weight; });
  std::string rows;
  for (const DomainListing& domain : exam.domains) {
    const std::string weight = domain.weight ? fmt::format("{:.4g}%", *domain.weight) : "";
    rows += fmt::format(
        R"(<tr><th scope="row">{}<div class="progress" data-exam="{}" data-domain="{}"></div></th>{}<td>{}</td></tr>
)",
        domain.questions.empty()
            ? escaped(domain.title)
            : link_html(root, listing_page(domain, 0), domain.title, R"( dir="auto")"),
        escaped(exam.blueprint.code), escaped(domain.id),
        is_weighted ? "<td>" + weight + "</td>" : "", domain.questions.size());
  }
  return fmt::format(
      R"(<table class="domains"><thead><tr><th scope="col">Domain</th>{}<th scope="col">Questions</th></tr></thead>
<tbody>
{}</tbody></table>
)",
      is_weighted ? R"(<th scope="col">Weight</th>)" : "", rows);
}

std::string study_buttons(std::string_view root, const ExamListing& exam) {
  return fmt::format(R"(<div data-due="{}"></div><div class="actions needs-script">)",
                     escaped(exam.blueprint.code)) +
         link_html(root, study_page("practice", exam), "Practise", R"( class="button primary")") +
         link_html(root, study_page("mock", exam), "Mock exam", R"( class="button")") +
         link_html(root, study_page("progress", exam), "Progress", R"( class="button quiet")") +
         "</div>\n";
}

// Such as "Example University · ASTRO-101 · version 2026".
std::string eyebrow_html(const Exam& exam) {
  std::string text = exam.vendor;
  const auto add = [&](const std::string& part) { text += (text.empty() ? "" : " · ") + part; };
  if (!exam.code.empty() && exam.code != exam.title) add(exam.code);
  if (!exam.version.empty()) add("version " + exam.version);
  return text.empty() ? "" : R"(<p class="eyebrow" dir="auto">)" + escaped(text) + "</p>";
}

std::string facts_html(const ExamListing& exam) {
  std::string items;
  const auto add = [&](std::string_view name, std::optional<double> number, std::string_view unit) {
    if (number) items += fmt::format("<div><dt>{}</dt><dd>{}{}</dd></div>", name, *number, unit);
  };
  add("Questions here", static_cast<double>(exam.questions), "");
  add("In the exam", exam.blueprint.questions, "");
  add("Time", exam.blueprint.minutes, " minutes");
  add("Pass mark", exam.blueprint.pass, "%");
  return R"(<dl class="facts">)" + items + "</dl>\n";
}

std::string pager_html(std::string_view root, const DomainListing& domain, std::size_t number) {
  const std::size_t count = count_listings(domain);
  if (count < 2) return {};
  const auto step = [&](std::size_t to, std::string_view label) {
    return to < count ? link_html(root, listing_page(domain, to), label, R"( class="button")") : "";
  };
  return fmt::format(
      R"(<nav class="actions" aria-label="Pages">{}<span>Page {} of {}</span>{}</nav>)",
      step(number - 1, "Previous"), number + 1, count, step(number + 1, "Next"));
}

std::string listed_question(const Site& site, std::string_view root, const Question& question) {
  return fmt::format(
      "<li>{}{}<span data-result=\"{}\"></span></li>\n",
      link_html(root, question_page(question), short_name(question), language_attributes(question)),
      site.speaks(question) ? "" : R"(<span class="badge">Not translated</span>)", question.id());
}

std::string form_panel(const Site& site) {
  const bank::Bundle& bundle = *site.bundle;
  if (!bundle.filter.form) return {};
  std::string items;
  for (const Question& question : bundle.questions) items += listed_question(site, "", question);
  return fmt::format("<h2>Form {}</h2>\n<ol class=\"question-list\">\n{}</ol>\n",
                     escaped(bundle.filter.form->name), items);
}

}  // namespace

Page home_page(const Site& site) {
  const std::string description =
      site.settings.description.empty()
          ? counted(site.editions->families.size(), "question") + " to practise at your own pace."
          : site.settings.description;
  std::string main = fmt::format(
      R"(<div class="hero"><h1 dir="auto">{}</h1><p class="intro" dir="auto">{}</p></div>
)",
      escaped(site.settings.title), escaped(description));
  for (const ExamListing& exam : site.exams) {
    main += fmt::format("<section class=\"panel exam\">{}<h2>{}</h2>\n{}{}</section>\n",
                        eyebrow_html(exam.blueprint),
                        link_html("", exam.page(), exam.blueprint.title, R"( dir="auto")"),
                        domain_table("", exam), study_buttons("", exam));
  }
  main += form_panel(site);
  return {site.page("index"), "overview", "", description, std::move(main)};
}

Page page_of_exam(const Site& site, const ExamListing& exam) {
  const Exam& blueprint = exam.blueprint;
  const std::string root = root_from(exam.page());
  const std::string source = blueprint.source.empty()
                                 ? ""
                                 : R"(<p class="small">Blueprint: )" +
                                       formats::reference_html({"", blueprint.source}) + "</p>";
  return {exam.page(), "overview", blueprint.title,
          fmt::format("{} for {}.", counted(exam.questions, "practice question"), blueprint.title),
          fmt::format(R"({}{}<h1 dir="auto">{}</h1>
{}{}<div data-readiness="{}"></div>
<section class="panel"><h2>Domains</h2>
{}{}</section>)",
                      trail_html(site, root, nullptr, nullptr), eyebrow_html(blueprint),
                      escaped(blueprint.title), facts_html(exam), study_buttons(root, exam),
                      escaped(blueprint.code), domain_table(root, exam), source)};
}

std::size_t count_listings(const DomainListing& domain) {
  return (domain.questions.size() + kQuestionsPerListing - 1) / kQuestionsPerListing;
}

Page page_of_domain(const Site& site, const ExamListing& exam, const DomainListing& domain,
                    std::size_t number) {
  const std::string file = listing_page(domain, number);
  const std::string root = root_from(file);
  const std::size_t first = number * kQuestionsPerListing;
  std::string items;
  for (std::size_t i = first; i < std::min(first + kQuestionsPerListing, domain.questions.size());
       ++i) {
    items += listed_question(site, root, *domain.questions[i]);
  }
  const std::string summary =
      counted(domain.questions.size(), "question") +
      (domain.weight ? fmt::format(" · {:.4g}% of the exam", *domain.weight) : "");
  return {file, "overview", domain.title + " · " + exam.short_name(), summary,
          fmt::format(R"({}<h1 dir="auto">{}</h1><p class="intro">{}</p>
<div class="actions needs-script">{}</div>
<ol class="question-list">
{}</ol>{})",
                      trail_html(site, root, &exam, nullptr), escaped(domain.title), summary,
                      link_html(root, study_page("practice", exam, &domain), "Practise this topic",
                                R"( class="button primary")"),
                      items, pager_html(root, domain, number))};
}

Page page_of_study(const Site& site) {
  return {site.page("study"),
          "study",
          "Study",
          "",
          R"(<noscript><h1>This page needs JavaScript</h1>
<p>Without it you can still read every question, starting from the <a href="index.html">home page</a>.</p></noscript>)",
          "<meta name=\"robots\" content=\"noindex\">\n"};
}

}  // namespace qbank::exporting::site
