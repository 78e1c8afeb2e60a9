#include <utility>

#include "formats/moodle_names.h"
#include "import/common/lms.h"
#include "import/common/typed_labels.h"
#include "import/moodle/parts.h"
#include "import/readers.h"
#include "support/ascii.h"
#include "support/digest.h"
#include "support/regex.h"
#include "support/word_list.h"
#include "support/wording.h"

namespace qbank::importing {
namespace {

// A field's value is in its `text` element, which files written by hand often leave out.
pugi::xml_node value_element(pugi::xml_node field) {
  const pugi::xml_node text = child_named(field, "text");
  return text.empty() ? field : text;
}

std::string field_value(pugi::xml_node parent, std::string_view name) {
  return std::string(trim(text_of(value_element(child_named(parent, name)))));
}

constexpr XmlRoles kMoodleRoles = {.items = "question",
                                   .prose = "questiontext answer generalfeedback",
                                   .settings = "single shuffleanswers answernumbering image",
                                   .data = "file image_base64"};

// As Moodle reads it, to which "False" is true.
bool is_switched_on(pugi::xml_node question, std::string_view name, bool if_absent) {
  if (child_named(question, name).empty()) return if_absent;
  const std::string value = field_value(question, name);
  return !value.empty() && value != "0" && value != "false";
}

// Moodle fills these in for every new question, in the author's language.
bool is_stock_feedback(std::string_view text) {
  static const RE2 kStock(
      "(?i)(?:your answer is|votre réponse est|(?:su |tu |la )?respuesta(?: es)?|"
      "(?:a )?sua resposta está|(?:die|ihre) antwort ist|(?:la )?risposta(?: è)?|"
      "(?:je|jouw|uw) antwoord is) "
      "(?:partially |partiellement |parcialmente |teilweise |parzialmente |gedeeltelijk )?"
      "(?:(?:in)?corre[ct]+[ae]?|richtig|falsch|errata|esatta|(?:on|niet )?juist)\\.?");
  return full_match(trim(text), kStock);
}

// Reads one choice question.
class MoodleQuestion {
 public:
  MoodleQuestion(pugi::xml_node question, Item& item) : question_(question), item_(item) {
    for (const pugi::xml_node file : descendants_named(question, "file")) {
      std::string_view folder = attribute_of(file, "path");
      if (folder.starts_with('/')) folder.remove_prefix(1);
      const std::string name = std::string(folder).append(attribute_of(file, "name"));
      files_.emplace(std::pair(name, file.parent()), file);
      files_.emplace(std::pair(name, pugi::xml_node()), file);
    }
    format_ = format_of(child_named(question, "questiontext"));
  }

  void read(std::string_view type) {
    item_.source_id = field_value(question_, "idnumber");
    item_.stem = prose_of(child_named(question_, "questiontext"), false, item_);
    set_telling_title(item_, formats::from_moodle_name(field_value(question_, "name")));
    add_old_image();
    // The other two types are plug-ins, with defaults of their own.
    const bool is_plain_choice = type == "multichoice";
    item_.multiple =
        is_plain_choice ? !is_switched_on(question_, "single", true) : type != "truefalse";
    item_.shuffle =
        type != "truefalse" && is_switched_on(question_, "shuffleanswers", !is_plain_choice);
    const std::vector<double> percents = add_options(type == "truefalse");
    drop_typed_labels({&item_, 1});
    mark_keys_by_grade(item_, percents);
    if (type == "truefalse" && item_.options.size() == 1) add_other_truth();
    if (is_plain_choice) doubt_spare_keys(item_, percents);
    item_.explanation = prose_of(child_named(question_, "generalfeedback"), false, item_);
    for (const pugi::xml_node tag : descendants_named(question_, "tag")) {
      item_.tags.push_back(text_of(value_element(tag)));
    }
    restore_labels(item_);
    // Moodle hides a question that was deleted while a quiz still used it.
    if (field_value(question_, "hidden") == "1") item_.status = Status::kRetired;
    add_points(item_, field_value(question_, "defaultgrade"));
    add_asides("correctfeedback", "correct_feedback");
    add_asides("partiallycorrectfeedback", "partially_correct_feedback");
    add_asides("incorrectfeedback", "incorrect_feedback");
    add_asides("hint", "hint");
  }

 private:
  MoodleFormat format_of(pugi::xml_node field) const {
    return moodle_format_named(attribute_of(field, "format")).value_or(format_);
  }

  // `owner` takes the remarks. Only the question itself gets images, since `meta` holds none.
  Text prose_of(pugi::xml_node field, bool may_be_inline, Item& owner) const {
    const ImageFinder find_file = [&](std::string_view name) -> std::optional<std::string> {
      if (&owner != &item_) return std::nullopt;
      // Two fields may each have their own file of one name.
      auto file = files_.find({std::string(name), field});
      if (file == files_.end()) file = files_.find({std::string(name), {}});
      return file == files_.end() ? std::nullopt : from_base64(text_of(file->second));
    };
    const pugi::xml_node text = value_element(field);
    if (first_element(text).empty()) {
      return read_moodle_text(trim(text_of(text)), format_of(field), may_be_inline, owner,
                              find_file);
    }
    // Its author forgot CDATA, or else the field has parts but no text.
    const std::string html = text == field ? field.text().get() : inner_html(text);
    return read_moodle_text(html, MoodleFormat::kHtml, may_be_inline, owner, find_file);
  }

  // Before version 2, a question had one image, apart from its text.
  void add_old_image() {
    const std::string name = field_value(question_, "image");
    if (name.empty()) return;
    const std::string bytes = from_base64(field_value(question_, "image_base64")).value_or("");
    item_.exhibits.emplace_back().image.value = bytes.empty() ? name : attach(item_, name, bytes);
  }

  double percent_of(pugi::xml_node answer) {
    std::string grade(trim(attribute_of(answer, "fraction")));
    if (grade.ends_with('%')) grade.pop_back();
    const std::optional<double> number = parse_decimal(grade);
    if (!number && !grade.empty()) {
      item_.doubts.add(Doubt::kKey, "the grade " + quote(grade) + " of an option is not a number");
    }
    return number.value_or(0);
  }

  std::vector<double> add_options(bool is_true_false) {
    std::vector<double> percents;
    for (const pugi::xml_node answer : children_named(question_, "answer")) {
      Text text = prose_of(answer, true, item_);
      const std::string word = is_true_false ? ascii_lower(trim(text.value)) : "";
      if (word == "true" || word == "false") text = {word == "true" ? "True" : "False"};
      item_.options.push_back(
          option_of(text, prose_of(child_named(answer, "feedback"), false, item_)));
      percents.push_back(percent_of(answer));
    }
    return percents;
  }

  // Moodle needs only the answer that is correct.
  void add_other_truth() {
    std::vector<Option>& options = item_.options;
    const std::string given = options[0].text.value;
    if (given == "True") options.push_back(option_of({"False"}));
    if (given == "False") options.insert(options.begin(), option_of({"True"}));
  }

  void add_asides(std::string_view field_name, std::string_view name) {
    for (const pugi::xml_node field : children_named(question_, field_name)) {
      Item aside;
      Text prose = prose_of(field, false, aside);
      if (is_stock_feedback(prose.value)) understand(item_, std::exchange(prose.value, {}));
      add_aside(item_, name, prose, aside);
    }
  }

  pugi::xml_node question_;
  Item& item_;
  MoodleFormat format_ = MoodleFormat::kHtml;  // Of the stem; other fields fall back on it.
  std::map<std::pair<std::string, pugi::xml_node>, pugi::xml_node> files_;  // By name and field.
};

}  // namespace

Match detect_moodle(const Input& input) {
  static const RE2 kQuestion(R"(<question\s[^<>]*type\s*=)");
  const std::string_view root = xml_root_name(input.text);
  // Questions that were copied out of an export have no `quiz` around them.
  if (root == "question" && contains(input.text, "<questiontext")) return Match::kLikely;
  if (root != "quiz") return Match::kNo;
  return partial_match(input.text, kQuestion) ? Match::kCertain : Match::kPossible;
}

Reading read_moodle(const Input& input, const ReadOptions& /*options*/) {
  Reading reading;
  Place place;
  const VisitElement read_question = [&](pugi::xml_node question, const SourceLocation& origin) {
    const std::string type = ascii_lower(trim(attribute_of(question, "type")));
    const std::string name = field_value(question, "name");
    const std::string title = name.empty() ? field_value(question, "questiontext") : name;
    const bool is_choice = is_listed(type, "multichoice truefalse multichoiceset oumultiresponse");
    if (type == "category") {
      place = place_of_moodle_category(field_value(question, "category"));
      return reading.ledger.furniture(origin, text_of(question), "a category");
    }
    add_text_of_item(question, origin, kMoodleRoles, reading.ledger);
    if (is_choice && children_named(question, "answer").size() > kMaxChoices) {
      reading.skips.push_back(skip_of_too_many_choices(origin, title));
    } else if (is_choice) {
      Item& item = reading.items.emplace_back();
      item.origin = origin;
      item.place() = place;
      MoodleQuestion(question, item).read(type);
    } else if (type.empty()) {
      reading.skips.push_back({Skip::Kind::kUnreadable, origin,
                               "it has no type; write <question type=\"multichoice\">",
                               shorten(title)});
    } else {
      reading.skips.push_back(skip_of_type(origin, type, title));
    }
  };
  const XmlDocument document(input.text);
  if (document.fault()) {
    salvage_elements(input, *document.fault(), "question", reading, read_question);
  }
  add_text_around_items(document, input.path, kMoodleRoles, reading.ledger);
  for (const pugi::xml_node question : descendants_named(document.root().parent(), "question")) {
    read_question(question, document.locate(question, input.path));
  }
  discard_row_numbers(reading.items);
  return reading;
}

}  // namespace qbank::importing
