#pragma once

// What is done with each record before, or in place of, guessing its parts.

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "import/common/input.h"
#include "import/records/record.h"

namespace qbank::importing {

// What is wrong in the JSON or YAML itself.
// Skips each record that has a syntax error. An error that lies in none is a Skip of its own.
std::vector<SourceRecord> sound_records(const std::vector<RecordDocument>& documents,
                                        const std::vector<SourceRecord>& records,
                                        RecordNames& names, Reading& reading);

// Valid YAML can drop a part of a text, as in `C #1` or `!= 3`.
void doubt_lost_texts(Item& item, const SourceRecord& record, RecordNames& names);

// Puts the texts of each record in the ledger as content, and all else in the file as furniture.
void take_down_records(std::span<const SourceRecord> records, const Input& input, Ledger& ledger);

// Question files and blueprints of another bank.
// Nothing unless the record is a question in our layout, with at most some fields of its own.
std::optional<Item> own_layout_item(const SourceRecord& record, RecordNames& names);

bool is_blueprint_name(std::string_view name);
Reading read_own_blueprint(const Input& input);

// Gives the items what the nearest blueprint in the source says of all its questions.
void inherit_from_blueprint(std::span<Item> items, const Input& input);

}  // namespace qbank::importing
