#pragma once

#include "judge/base/pattern.hpp"
#include "judge/base/settings.hpp"
#include "reference/core/errors.hpp"
#include "reference/core/strings.hpp"

namespace golfjudge {

// Reads one table of a language file over what is there already, so that an absent key leaves the
// default, or the value of the language that this one is like. A key that nothing asks for is
// refused.
class KeyReader {
 public:
  struct Places {
    fs::path all;  // {languages}
    fs::path own;  // {folder}
  };

  template <class Target, class Read>
  static void read_all(const Settings& table, const Places& places, Target& target,
                       Read read_keys) {
    KeyReader keys(table, places);
    read_keys(keys, target);
    table.allow_only(keys.asked_);
    if (keys.refusal_) table.fail(keys.refusal_->first, keys.refusal_->second);
  }

  bool has(const std::string& key) {
    if (!contains(asked_, key)) asked_.push_back(key);
    return table.has(key);
  }

  // Waits for the check of the keys, since a mistyped one is the likelier cause.
  void refuse(const std::string& key, const std::string& cause) { refusal_ = {key, cause}; }

  std::string required(const std::string& key) {
    if (!has(key)) refuse(key, "'" + key + "' is missing");
    return table.text(key);
  }

  void read(const std::string& key, std::string& text) {
    if (has(key)) text = table.text(key);
  }

  void read(const std::string& key, bool& flag) {
    if (has(key)) flag = table.flag(key);
  }

  void read(const std::string& key, double& number, double low, double high) {
    if (has(key)) number = table.number(key, low, high).value_or(number);
  }

  void read(const std::string& key, int& number, int low, int high) {
    if (has(key)) number = static_cast<int>(table.integer(key, low, high).value_or(number));
  }

  // The folders are filled in now, so that a dialect's words still name its original's scripts.
  void read(const std::string& key, Words& words) {
    if (!has(key)) return;
    words = table.texts(key);
    for (std::string& word : words) {
      word = replace_all(replace_all(word, "{languages}", places.all.native()), "{folder}",
                         places.own.native());
    }
  }

  void read_pattern(const std::string& key, std::string& pattern) {
    read(key, pattern);
    table.if_given(key, [](const std::string& given) { pattern_matches(given, ""); });
  }

  template <class Target, class Read>
  void read_table(const std::string& key, Target& target, Read read_keys) {
    if (has(key)) read_all(table.table(key), places, target, read_keys);
  }

  // An empty table takes away the original's.
  template <class Target, class Read>
  void read_table(const std::string& key, std::optional<Target>& target, Read read_keys) {
    if (!has(key)) return;
    if (target && table.table(key).keys().empty()) return target.reset();
    read_table(key, target ? *target : target.emplace(), read_keys);
  }

  template <class Item, class Read>
  void read_list(const std::string& key, std::vector<Item>& items, Read read_keys) {
    if (has(key)) items.clear();
    for (const Settings& item : table.tables(key))
      read_all(item, places, items.emplace_back(), read_keys);
  }

  const Settings& table;
  const Places& places;

 private:
  KeyReader(const Settings& source, const Places& folders) : table(source), places(folders) {}

  Words asked_;
  std::optional<std::pair<std::string, std::string>> refusal_;
};

}  // namespace golfjudge
