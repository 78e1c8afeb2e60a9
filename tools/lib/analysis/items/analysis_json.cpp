#include <nlohmann/json.hpp>

#include "analysis/items/item_analysis.h"
#include "support/json.h"

namespace qbank::analysis {
namespace {

Json number_or_null(std::optional<double> value) { return value ? Json(*value) : Json(); }

Json item_to_json(const AnalyzedItem& analyzed) {
  const Question& question = analyzed.item->question;
  const ItemFigures& figures = analyzed.figures;
  Json options = Json::array();
  for (std::size_t i = 0; i < figures.options.size(); ++i) {
    const ChoiceFigures& option = figures.options[i];
    Json letters = Json::array();
    for (const PaperPlace& place : analyzed.places) letters.push_back(place.letters(option_bit(i)));
    options.push_back({{"id", question.options[i].id},
                       {"text", question.options[i].text.value},
                       {"correct", question.options[i].correct},
                       {"count", option.count},
                       {"share", figures.share(option.count)},
                       {"correlation", number_or_null(option.correlation.value())},
                       {"letters", std::move(letters)}});
  }
  Json places = Json::array();
  for (const PaperPlace& place : analyzed.places) {
    places.push_back({{"form", place.form}, {"number", place.number}});
  }
  const ItemEvidence& evidence = analyzed.evidence;
  const auto if_judged = [&](double value) { return analyzed.judged ? Json(value) : Json(); };
  return {{"id", question.id()},
          {"hash", question.hash},
          {"path", question.location.path},
          {"line", question.location.begin.line},
          {"stem", question.stem.value},
          {"places", std::move(places)},
          {"answers", figures.answers},
          {"blanks", figures.blanks},
          {"difficulty", figures.share(figures.right.count)},
          {"correlation", number_or_null(figures.right.correlation.value())},
          {"judged", analyzed.judged},
          {"adjusted_difficulty", if_judged(evidence.fair_share)},
          {"wrong_key_probability", if_judged(evidence.wrong_key_probability)},
          {"options", std::move(options)}};
}

Json sat_form_to_json(const AnalyzedForm& form) {
  const FormFigures& figures = form.figures;
  return {{"name", form.name.empty() ? Json() : Json(form.name)},
          {"exam", form.exam.empty() ? Json() : Json(form.exam)},
          {"candidates", figures.candidates},
          {"questions", figures.questions},
          {"mean", number_or_null(figures.mean)},
          {"standard_deviation", number_or_null(figures.deviation)},
          {"kr20", number_or_null(figures.kr20)},
          {"standard_error", number_or_null(figures.standard_error)}};
}

Json account_to_json(const ItemAnalysis& analysis) {
  Json unmatched = Json::array();
  for (const auto& [reason, same] : analysis.account.unmatched) {
    Json examples = Json::array();
    for (const auto& [place, text] : same.examples) {
      examples.push_back({{"path", place.path},
                          {"sheet", place.sheet.empty() ? Json() : Json(place.sheet)},
                          {"line", place.line},
                          {"text", text}});
    }
    unmatched.push_back({{"reason", reason}, {"count", same.count}, {"rows", std::move(examples)}});
  }
  return {{"learners", analysis.learners},
          {"used", analysis.responses},
          {"duplicates", analysis.account.duplicates},
          {"later_attempts", analysis.account.later_attempts},
          {"unmatched", std::move(unmatched)},
          {"remarks", analysis.account.remarks}};
}

}  // namespace

std::string analysis_as_json(const ItemAnalysis& analysis, const report::Report& report) {
  Json forms = Json::array();
  for (const AnalyzedForm& form : analysis.forms) forms.push_back(sat_form_to_json(form));
  std::string text = report::json_report(report);
  text.erase(text.rfind('}'));
  text += ",\n\"statistics\":{\"responses\":" + dump_json(account_to_json(analysis));
  text += ",\n\"forms\":" + dump_json(forms) + ",\n\"questions\":[";
  for (const AnalyzedItem& item : analysis.items) {
    text += &item == analysis.items.data() ? "\n" : ",\n";
    text += dump_json(item_to_json(item));
  }
  return text + "\n]}}\n";
}

}  // namespace qbank::analysis
