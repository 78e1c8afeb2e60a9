#include <fmt/format.h>

#include <algorithm>

#include "export/site/article.h"
#include "export/site/pages.h"
#include "formats/question_html.h"
#include "support/escaped.h"
#include "support/number.h"

namespace qbank::exporting::site {
namespace {

// To four digits, as a share of an exam is shown.
double shown_weight(double weight) {
  return read_double(fmt::format("{:.4g}", weight)).value_or(weight);
}

std::string domain_table(const PageWords& words, std::string_view root, const ExamListing& exam) {
  const bool is_weighted = std::any_of(exam.domains.begin(), exam.domains.end(),
                                       [](const DomainListing& domain) { return domain.weight; });
  std::string rows;
  for (const DomainListing& domain : exam.domains) {
    const std::string weight =
        domain.weight ? words.html("percent", {{"number", shown_weight(*domain.weight)}}) : "";
    const std::string title = words.title_html(domain);
    rows += fmt::format(
        R"(<tr><th scope="row">{}<div class="progress" data-exam="{}" data-domain="{}"></div></th>{}<td>{}</td></tr>
)",
        domain.questions.empty()
            ? title
            : link_around(root, listing_page(domain, 0), title, R"( dir="auto")"),
        escaped(exam.blueprint.code), escaped(domain.id),
        is_weighted ? "<td>" + weight + "</td>" : "", domain.questions.size());
  }
  const auto column = [&](std::string_view name) {
    return fmt::format(R"(<th scope="col">{}</th>)", words.html(name));
  };
  return fmt::format(
      R"(<table class="domains"><thead><tr>{}{}{}</tr></thead>
<tbody>
{}</tbody></table>
)",
      column("column-domain"), is_weighted ? column("column-weight") : "",
      column("column-questions"), rows);
}

std::string study_buttons(const PageWords& words, std::string_view root, const ExamListing& exam) {
  const auto button = [&](std::string_view view, std::string_view name, std::string_view look) {
    return link_around(root, study_page(view, exam), words.html(name),
                       fmt::format(R"( class="button{}")", look));
  };
  return fmt::format(R"(<div data-due="{}"></div><div class="actions needs-script">)",
                     escaped(exam.blueprint.code)) +
         button("practice", "exam-practise", " primary") + button("mock", "exam-mock", "") +
         button("progress", "exam-progress", " quiet") + "</div>\n";
}

// Such as "Example University · ASTRO-101 · version 2026".
std::string eyebrow_html(const PageWords& words, const Exam& exam) {
  std::string html = escaped(exam.vendor);
  const auto add = [&](const std::string& part) { html += (html.empty() ? "" : " · ") + part; };
  if (!exam.code.empty() && exam.code != exam.title) add(escaped(exam.code));
  if (!exam.version.empty()) add(words.html("exam-version", {{"version", exam.version}}));
  return html.empty() ? "" : R"(<p class="eyebrow" dir="auto">)" + html + "</p>";
}

std::string facts_html(const PageWords& words, const ExamListing& exam) {
  const Exam& blueprint = exam.blueprint;
  std::string items;
  const auto add = [&](std::string_view name, const auto& value) {
    items += fmt::format("<div><dt>{}</dt><dd>{}</dd></div>", words.html(name), value);
  };
  add("fact-questions-here", exam.questions);
  if (blueprint.questions) add("fact-questions-in-exam", *blueprint.questions);
  if (blueprint.minutes)
    add("fact-time", words.html("fact-minutes", {{"count", *blueprint.minutes}}));
  if (blueprint.pass) add("fact-pass-mark", words.html("percent", {{"number", *blueprint.pass}}));
  return R"(<dl class="facts">)" + items + "</dl>\n";
}

std::string pager_html(const PageWords& words, std::string_view root, const DomainListing& domain,
                       std::size_t number) {
  const std::size_t count = count_listings(domain);
  if (count < 2) return {};
  const auto step = [&](std::size_t to, std::string_view name) {
    return to < count
               ? link_around(root, listing_page(domain, to), words.html(name), R"( class="button")")
               : "";
  };
  return fmt::format(R"(<nav class="actions"{}>{}<span>{}</span>{}</nav>)",
                     words.label("pages-label"), step(number - 1, "previous-page"),
                     words.html("page-number", {{"number", number + 1}, {"total", count}}),
                     step(number + 1, "next-page"));
}

std::string listed_question(const Site& site, std::string_view root, const Question& question) {
  return fmt::format("<li>{}{}<span data-result=\"{}\"></span></li>\n",
                     link_html(root, question_page(question), short_name(question),
                               language_attributes(question, site.words())),
                     site.speaks(question) ? ""
                                           : R"(<span class="badge">)" +
                                                 site.words().html("not-translated") + "</span>",
                     question.id());
}

std::string form_panel(const Site& site) {
  const bank::Bundle& bundle = *site.bundle;
  if (!bundle.filter.form) return {};
  std::string items;
  for (const Question& question : bundle.questions) items += listed_question(site, "", question);
  return fmt::format("<h2>{}</h2>\n<ol class=\"question-list\">\n{}</ol>\n",
                     site.words().html("form-name", {{"form", bundle.filter.form->name}}), items);
}

}  // namespace

Page home_page(const Site& site) {
  const PageWords& words = site.words();
  const std::string& own = site.settings.description;
  const bank::WordValues size = {{"count", site.editions->families.size()}};
  std::string main = fmt::format(
      R"(<div class="hero"><h1 dir="auto">{}</h1><p class="intro" dir="auto">{}</p></div>
)",
      words.title_html(site), own.empty() ? words.html("site-description", size) : escaped(own));
  for (const ExamListing& exam : site.exams) {
    main += fmt::format("<section class=\"panel exam\">{}<h2>{}</h2>\n{}{}</section>\n",
                        eyebrow_html(words, exam.blueprint),
                        link_around("", exam.page(), words.title_html(exam), R"( dir="auto")"),
                        domain_table(words, "", exam), study_buttons(words, "", exam));
  }
  main += form_panel(site);
  return {site.page("index"), "overview", "",
          own.empty() ? words.text("site-description", size) : own, std::move(main)};
}

Page page_of_exam(const Site& site, const ExamListing& exam) {
  const PageWords& words = site.words();
  const Exam& blueprint = exam.blueprint;
  const std::string root = root_from(exam.page());
  const bank::WordValue::Html reference{formats::reference_html({"", blueprint.source})};
  const std::string source =
      blueprint.source.empty()
          ? ""
          : R"(<p class="small">)" + words.plain().html("exam-blueprint", {{"source", reference}}) +
                "</p>";
  return {
      exam.page(), "overview", words.title(exam),
      words.text("exam-description", {{"count", exam.questions}, {"exam", words.title(exam)}}),
      fmt::format(R"({}{}<h1 dir="auto">{}</h1>
{}{}<div data-readiness="{}"></div>
<section class="panel"><h2>{}</h2>
{}{}</section>)",
                  trail_html(site, words, root, nullptr, nullptr), eyebrow_html(words, blueprint),
                  words.title_html(exam), facts_html(words, exam), study_buttons(words, root, exam),
                  escaped(blueprint.code), words.html("domains-heading"),
                  domain_table(words, root, exam), source)};
}

std::size_t count_listings(const DomainListing& domain) {
  return (domain.questions.size() + kQuestionsPerListing - 1) / kQuestionsPerListing;
}

Page page_of_domain(const Site& site, const ExamListing& exam, const DomainListing& domain,
                    std::size_t number) {
  const PageWords& words = site.words();
  const std::string file = listing_page(domain, number);
  const std::string root = root_from(file);
  const std::size_t first = number * kQuestionsPerListing;
  std::string items;
  for (std::size_t i = first; i < std::min(first + kQuestionsPerListing, domain.questions.size());
       ++i) {
    items += listed_question(site, root, *domain.questions[i]);
  }
  const bank::WordValues figures = {{"count", domain.questions.size()},
                                    {"weight", shown_weight(domain.weight.value_or(0))}};
  std::string description = words.text("domain-size", figures);
  std::string summary = words.html("domain-size", figures);
  if (domain.weight) {
    description += " · " + words.text("domain-weight", figures);
    summary += " · " + words.html("domain-weight", figures);
  }
  return {
      file, "overview", words.title(domain) + " · " + exam.short_name(words), description,
      fmt::format(R"({}<h1 dir="auto">{}</h1><p class="intro">{}</p>
<div class="actions needs-script">{}</div>
<ol class="question-list">
{}</ol>{})",
                  trail_html(site, words, root, &exam, nullptr), words.title_html(domain), summary,
                  link_around(root, study_page("practice", exam, &domain),
                              words.html("practise-topic"), R"( class="button primary")"),
                  items, pager_html(words, root, domain, number))};
}

Page page_of_study(const Site& site) {
  const bank::Words& words = site.words().plain();
  return {
      site.page("study"),
      "study",
      words.text("study-title"),
      "",
      fmt::format("<noscript><h1>{}</h1>\n<p>{}</p></noscript>", words.html("needs-script-heading"),
                  words.html("needs-script-note", {}, site.page("index"))),
      "<meta name=\"robots\" content=\"noindex\">\n"};
}

}  // namespace qbank::exporting::site
