#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include <algorithm>

#include "export/site/article.h"
#include "export/site/editions.h"
#include "export/site/pages.h"
#include "formats/labels.h"
#include "formats/question_html.h"
#include "model/identity.h"
#include "support/ascii.h"
#include "support/date.h"
#include "support/escaped.h"
#include "support/json.h"

namespace qbank::exporting::site {
namespace {

constexpr std::string_view kQuestionRoot = "../";

// "September 2026", or "3 September 2026".
std::string spelt_date(const PageWords& words, const std::string& text) {
  const std::optional<Date> date = parse_date(text);
  if (!date) return text;
  return words.text(format_date(*date) == text ? "date-with-day" : "date-without-day",
                    {{"day", unsigned{date->day()}},
                     {"month", unsigned{date->month()}},
                     {"year", int{date->year()}}});
}

// Null when there is at most a date.
const char* review_word(const Review& review) {
  if (review.by.empty() && review.blueprint.empty()) return nullptr;
  const bool has_date = !review.date.empty();
  if (review.blueprint.empty()) return has_date ? "reviewed-on-by" : "reviewed-by";
  if (review.by.empty()) return has_date ? "reviewed-on-against" : "reviewed-against";
  return has_date ? "reviewed-on-by-against" : "reviewed-by-against";
}

std::string review_sentence(const PageWords& words, const Question& question) {
  const Review& review = question.review;
  std::string text = spelt_date(words, review.date.value);
  if (const char* word = review_word(review)) {
    text = words.text(
        word, {{"date", text}, {"reviewer", review.by.value}, {"version", review.blueprint.value}});
  }
  const bool has_changed =
      !text.empty() && !review.revision.empty() && review.revision.value != revision_of(question);
  return has_changed ? words.text("changed-since-review", {{"review", text}}) : text;
}

std::string author_line(const Author& author) {
  return author.name + (author.credentials.empty() ? "" : ", " + author.credentials) +
         (author.role.empty() ? "" : " · " + author.role);
}

std::string origin_phrase(const PageWords& words, std::string_view origin) {
  if (origin == "original") return words.text("origin-original");
  if (origin == "adapted") return words.text("origin-adapted");
  return origin == "generated" ? words.text("origin-generated") : "";
}

std::string objective_title(const Place& place) {
  const Domain* domain =
      place.blueprint != nullptr ? find_domain(place.blueprint->exam, place.domain.value) : nullptr;
  const Topic* topic = domain != nullptr ? find_objective(*domain, place.objective.value) : nullptr;
  return topic != nullptr ? topic->title : place.objective.value;
}

// `also` holds list items.
std::string details_html(const PageWords& words, const Question& question, const Place& place,
                         const std::string& also) {
  std::string html;
  const auto add = [&](std::string_view name, const std::string& value) {
    if (!value.empty()) html += fmt::format("<dt>{}</dt><dd>{}</dd>\n", words.html(name), value);
  };
  const auto add_text = [&](std::string_view name, std::string_view text) {
    if (!text.empty()) add(name, "<bdi>" + escaped(text) + "</bdi>");
  };
  std::string references;
  for (const Reference& reference : question.references) {
    references += "<li>" + formats::reference_html(reference) + "</li>";
  }
  if (!references.empty()) add("about-references", "<ul>" + references + "</ul>");
  add_text("about-author", author_line(question.credit.author));
  add_text("about-review", review_sentence(words, question));
  add_text("about-origin", origin_phrase(words, question.credit.origin));
  add_text("about-licence", question.credit.license);
  add_text("about-objective", objective_title(place));
  add_text("about-difficulty", words.plain().difficulty(question.difficulty));
  add_text("about-tags", fmt::format("{}", fmt::join(question.tags, words.text("list-separator"))));
  if (!also.empty()) add("about-also-in", "<ul>" + also + "</ul>");
  return html.empty() ? html : "<dl>" + html + "</dl>";
}

std::string other_listings(const Site& site, const Question& question) {
  const PageWords& words = site.words_of(question);
  std::string also;
  for (const Spot& spot : std::span(site.spots_of(question)).subspan(1)) {
    const ExamListing& exam = site.exams[spot.exam];
    const DomainListing& domain = exam.domains[spot.domain];
    also += "<li>" +
            link_html(kQuestionRoot, listing_page(domain, spot.position / kQuestionsPerListing),
                      exam.short_name(words) + " · " + words.title(domain)) +
            "</li>";
  }
  return also;
}

std::string about_html(const Site& site, const Question& question, const ExamListing& exam) {
  const std::string& code = exam.blueprint.code;
  const PageWords& words = site.words_of(question);
  return fmt::format(
      R"(<section class="about"><h2>{}</h2>
{}<p>{}</p></section>)",
      words.html("about-heading"),
      details_html(words, question, site.bundle->filter.first_admitted_place(question),
                   other_listings(site, question)),
      exam.questions == 1 ? ""
                          : words.html(code.empty() ? "about-one-of" : "about-one-of-exam",
                                       {{"total", exam.questions}, {"exam", code}},
                                       std::string(kQuestionRoot) + exam.page()));
}

Json quiz_data(const PageWords& words, const Question& question, const ExamListing& exam,
               const DomainListing& domain) {
  const std::string name = short_name(question);
  Json part = {{"@type", "Question"},
               {"eduQuestionType", question.multiple ? "Checkbox" : "Multiple choice"},
               {"learningResourceType", "Practice problem"},
               {"name", name},
               {"text", formats::shown_text(question, question.stem)},
               {"suggestedAnswer", Json::array()}};
  for (const Option& option : question.options) {
    Json answer = {{"@type", "Answer"}, {"text", formats::shown_text(question, option.text)}};
    const auto explain = [&](const char* field, const Text& text) {
      if (!text.empty())
        answer[field] = {{"@type", "Comment"}, {"text", formats::shown_text(question, text)}};
    };
    explain("comment", option.rationale);
    if (option.correct) explain("answerExplanation", question.explanation);
    if (option.correct && !question.multiple) {
      part["acceptedAnswer"] = std::move(answer);
    } else {
      part[option.correct ? "acceptedAnswer" : "suggestedAnswer"].push_back(std::move(answer));
    }
  }
  Json quiz = {
      {"@context", "https://schema.org"},
      {"@type", "Quiz"},
      {"name", name},
      {"inLanguage", question.credit.language},
      {"about",
       {{"@type", "Thing"}, {"name", domain.id.empty() ? words.title(exam) : domain.title}}}};
  if (!question.credit.author.name.empty())
    quiz["author"] = {{"name", question.credit.author.name}};
  quiz["hasPart"].push_back(std::move(part));
  return quiz;
}

// In its domain and the edition's language, or in the form that the site shows. Null after the
// last.
const Question* question_after(const Site& site, const Question& question) {
  if (site.bundle->filter.form) {
    return &question == &site.bundle->questions.back() ? nullptr : &question + 1;
  }
  const Spot& spot = site.spots_of(question).front();
  const DomainListing& domain = site.exams[spot.exam].domains[spot.domain];
  const auto next = std::ranges::upper_bound(domain.spoken, spot.position);
  return next != domain.spoken.end() ? domain.questions[*next] : nullptr;
}

std::string onward_html(const PageWords& words, const ExamListing& exam,
                        const DomainListing& domain, const Question* next) {
  constexpr std::string_view kButton = R"( class="button")";
  std::string links;
  if (next != nullptr) {
    links = link_around(kQuestionRoot, question_page(*next), words.html("next-question"), kButton);
  }
  links += link_around(kQuestionRoot, study_page("practice", exam, &domain),
                       words.html("practise-topic"), R"( class="button needs-script")");
  return R"(<div class="actions onward">)" + links + "</div>\n";
}

// For a learner whose language lacks the question: a notice, and the way on in that language.
std::string stand_in_templates(const Site& site, const Question& question) {
  const Spot& spot = site.spots_of(question).front();
  std::string html;
  for (const Site& edition : site.editions->sites) {
    if (edition.speaks(version_in(edition, question))) continue;
    const ExamListing& exam = edition.exams[spot.exam];
    const PageWords& words = edition.words();
    html += fmt::format(
        "<template data-language=\"{}\"{}><p class=\"notice\">{}</p>{}</template>\n",
        escaped(edition.language),
        words.can_switch() ? fmt::format(R"( data-words="{}")", words.file()) : "",
        words.html("question-not-translated"),
        onward_html(words, exam, exam.domains[spot.domain], question_after(edition, question)));
  }
  return html;
}

// The page loads no index, and needs the keys of the family to tell how the last try went.
std::string family_keys_html(const Site& site, const Question& question) {
  const std::vector<const Question*>& family = family_of(site, question);
  if (family.size() < 2) return {};
  Json keys = Json::object();
  for (const Question* member : family) keys[member->id()] = member->key();
  return fmt::format("<script type=\"application/json\" id=\"family\">{}</script>\n",
                     dump_json(keys));
}

}  // namespace

std::string lone_details(const Question& question) {
  return details_html(PageWords(), question, question.places.front(), "");
}

Page page_of_question(const Site& site, const Question& question, Articles& articles) {
  const Spot& spot = site.spots_of(question).front();
  const ExamListing& exam = site.exams[spot.exam];
  const DomainListing& domain = exam.domains[spot.domain];
  const std::string& code = exam.blueprint.code;
  const PageWords& words = site.words_of(question);
  const std::string heading =
      !question.title.empty()
          ? escaped(question.title.value)
          : words.html(code.empty() ? "question-heading" : "question-heading-in-exam",
                       {{"exam", code}});
  std::string main =
      trail_html(site, words, kQuestionRoot, &exam, &domain, spot.position / kQuestionsPerListing);
  main += fmt::format(R"(<h1 class="question-title" dir="auto">{}</h1>)", heading);
  if (question.status != Status::kPublished) {
    main += fmt::format(R"(<p class="notice">{}</p>)",
                        words.html(question.status == Status::kDraft ? "question-is-draft"
                                                                     : "question-is-retired"));
  }
  main += articles.take(question, kQuestionRoot) +
          onward_html(words, exam, domain, question_after(site, question)) +
          stand_in_templates(site, question) + about_html(site, question, exam);
  // With no `<` in it, no text can end the script element.
  const std::string data =
      replace_all(dump_json(quiz_data(words, question, exam, domain)), "<", "\\u003c");
  return {question_page(question),
          "question",
          formats::name_of(question, 250, markdown::Formulas::kAsText) +
              (code.empty() ? "" : " · " + code),
          formats::start_of_stem(question, 160, markdown::Formulas::kAsText),
          std::move(main),
          "<script type=\"application/ld+json\">" + data + "</script>\n" +
              family_keys_html(site, question),
          &question};
}

}  // namespace qbank::exporting::site
