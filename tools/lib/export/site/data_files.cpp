#include "export/site/data_files.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <bit>
#include <map>

#include "export/site/editions.h"
#include "formats/labels.h"
#include "formats/question_html.h"
#include "model/bundle_json.h"
#include "support/ascii.h"
#include "support/digest.h"
#include "support/json.h"

namespace qbank::exporting::site {
namespace {

constexpr std::size_t kQuestionsPerChunk = 16;

// By id, so that a new question changes one chunk and not all.
std::size_t chunk_of(const Question& question, std::size_t questions) {
  return std::stoul(sha256_hex(question.id()).substr(0, 7), nullptr, 16) %
         std::bit_ceil(questions / kQuestionsPerChunk + 1);
}

std::string data_script(const std::string& json) {
  return "document.currentScript.qbankData = " + json + ";\n";
}

Json exams_json(const Site& site) {
  Json exams = Json::array();
  for (const ExamListing& exam : site.exams) {
    Json& json = exams.emplace_back(exam_to_json(exam.blueprint));
    if (!exam.title_word.empty()) json["titleWord"] = exam.title_word;
    json["domains"] = Json::array();
    for (const DomainListing& domain : exam.domains) {
      json["domains"].push_back({{"id", domain.id}, {"title", domain.title}});
      if (domain.weight) json["domains"].back()["weight"] = *domain.weight;
      if (!domain.title_word.empty()) json["domains"].back()["titleWord"] = domain.title_word;
    }
  }
  return exams;
}

// Many questions are classified alike, and share one of these.
std::string kind_json(const Site& site, const Question& question) {
  Json places = Json::array();
  for (const Spot& spot : site.spots_of(question)) {
    const ExamListing& exam = site.exams[spot.exam];
    places.push_back({{"exam", exam.blueprint.code}, {"domain", exam.domains[spot.domain].id}});
  }
  // One spelling for all of an edition.
  const std::string& language =
      site.language.empty() ? question.credit.language : edition_of(site, question).language;
  return dump_json({{"places", std::move(places)},
                    {"tags", question.tags},
                    {"difficulty", question.difficulty},
                    {"language", language}});
}

std::string data_file(std::string_view name, std::string_view content) {
  return fmt::format("data/{}-{}.js", name, short_digest(content));
}

// It follows all that an article shows. A revision would not do, since it ignores the order of
// options, among other things.
std::string digest_of(const Question& question) {
  return short_digest(dump_json(question_to_json(question, {})));
}

std::string search_files_json(const Site& site, const DataFiles& files) {
  Json by_language = Json::object();
  for (std::size_t i = 0; i < files.search_files.size(); ++i) {
    by_language[site.editions->sites[i].language] = files.search_files[i];
  }
  return dump_json(by_language);
}

std::string index_json(const Site& site, const DataFiles& files) {
  std::map<const Question*, std::size_t> chunk_numbers;
  Json chunks = Json::array();
  for (const Chunk& chunk : files.chunks) {
    for (const Question* question : chunk.questions) chunk_numbers[question] = chunks.size();
    chunks.push_back(chunk.file);
  }
  std::map<std::string, std::size_t> kind_numbers;
  std::string kinds;
  std::string rows;
  for (const Question& question : site.bundle->questions) {
    const auto [kind, is_new] =
        kind_numbers.emplace(kind_json(site, question), kind_numbers.size());
    if (is_new) kinds += kind->first + ",\n";
    std::string key;
    std::string others;
    for (const Option& option : question.options) (option.correct ? key : others) += option.id;
    // A family is named by the row of its first member.
    const Question* first = family_of(site, question).front();
    rows += fmt::format("[\"{}\",\"{:.8}\",{},\"{}\",\"{}\",{}{}],\n", question.id(), question.hash,
                        chunk_numbers[&question], key, others, kind->second,
                        first == &question ? "" : fmt::format(",{}", site.number_of(*first)));
  }
  return fmt::format(
      "{{{}\"searchFiles\":{},\n\"chunks\":{},\n\"exams\":{},\n\"kinds\":[\n{}],\n"
      "\"questions\":[\n{}]}}",
      site.bundle->filter.form ? "\"isForm\":true," : "", search_files_json(site, files),
      dump_json(chunks), dump_json(exams_json(site)), kinds, rows);
}

void add_chunks(DataFiles& files, const Site& edition) {
  std::vector<const Question*> spoken;
  for (const Question& question : edition.bundle->questions) {
    if (edition.speaks(question)) spoken.push_back(&question);
  }
  std::map<std::size_t, std::vector<const Question*>> by_number;
  for (const Question* question : spoken) {
    by_number[chunk_of(*question, spoken.size())].push_back(question);
  }
  std::string names;
  for (auto& [number, questions] : by_number) {
    std::string content = edition.assets_version;
    for (const Question* question : questions) content += digest_of(*question);
    files.chunks.push_back(
        {&edition, data_file(std::to_string(number), content), std::move(questions)});
    names += files.chunks.back().file;
  }
  files.search_files.push_back(data_file("search", names));
}

}  // namespace

DataFiles data_files_of(const Site& site) {
  DataFiles files;
  for (const Site& edition : site.editions->sites) add_chunks(files, edition);
  files.index_script = data_script(index_json(site, files));
  files.index_file = data_file("index", files.index_script);
  return files;
}

std::string chunk_script(const Chunk& chunk, Articles& articles) {
  std::string fields;
  for (const Question* question : chunk.questions) {
    fields += fmt::format("\"{}\":{},\n", question->id(), dump_json(articles.take(*question, "")));
  }
  return data_script("{\n" + fields + "}");
}

// Rationales stay out, so that a search does not give a key away.
std::string search_script(const Site& site) {
  std::string rows;
  for (const Question& question : site.bundle->questions) {
    if (!site.speaks(question) || &version_in(site, question) != &question) continue;
    std::string rest = question.title.value;
    for (const Exhibit& exhibit : question.exhibits) {
      rest += ' ' + exhibit.text.value + ' ' + exhibit.alt.value + ' ' + exhibit.caption.value;
    }
    for (const Option& option : question.options)
      rest += ' ' + formats::shown_text(question, option.text, markdown::Formulas::kAsText);
    for (const std::string& tag : question.tags) rest += ' ' + tag;
    const std::string stem =
        formats::shown_text(question, question.stem, markdown::Formulas::kAsText);
    // A formula can also be looked for as it was typed.
    if (contains(question.stem.value, "$"))
      rest += ' ' + formats::shown_text(question, question.stem);
    rows += dump_json({question.id(), formats::on_one_spaced_line(stem),
                       formats::on_one_spaced_line(rest)}) +
            ",\n";
  }
  return data_script("[\n" + rows + "]");
}

}  // namespace qbank::exporting::site
