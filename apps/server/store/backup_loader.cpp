#include "apps/server/store/backup_loader.hpp"

#include "apps/server/store/entries.hpp"
#include "apps/server/store/request_body.hpp"
#include "apps/server/store/results.hpp"
#include "apps/server/store/schema.hpp"

namespace server {
namespace {

constexpr std::size_t rows_per_insert = 200;

class BackupLoader {
 public:
  BackupLoader(Sql& sql, const BackupHeading& heading)
      : sql_(sql), tables_(account_tables(heading.schema)), contents_{heading.identity} {}

  void take(std::string_view line) {
    ++line_number_;
    if (line.starts_with('[')) return add_row(sim::parse_json(line));
    insert_rows();
    const sim::Json value = parse_object(line);
    if (tables_begun_ < tables_.size()) {
      if (value != table_heading(tables_[tables_begun_++])) fail();
      return;
    }
    const auto due = sim::from_json<Due>(value.value("reward", sim::Json()));
    if (!due || id_of_entry(due->entry).empty()) fail();
    if (pay(sql_, *due) == Payment::made) ++contents_.pending_rewards;
  }

  BackupContents finish() {
    insert_rows();
    if (tables_begun_ < tables_.size()) fail();
    return contents_;
  }

 private:
  [[noreturn]] void fail() const {
    throw UnfitBackup("is damaged in line " + std::to_string(line_number_));
  }

  sim::Json parse_object(std::string_view line) const {
    try {
      return parse_body(std::string(line));
    } catch (const ApiError&) {
      fail();
    }
  }

  SqlValue value_for(const Column& column, sim::Json& value) const {
    if (column.nullable && value.is_null()) return nullptr;
    if (column.whole && value.is_number_integer()) return value.get<std::int64_t>();
    if (column.whole || !value.is_string()) fail();
    return std::move(value.get_ref<std::string&>());
  }

  void add_row(sim::Json row) {
    if (tables_begun_ == 0) fail();
    const Table& table = tables_[tables_begun_ - 1];
    if (!row.is_array() || row.size() != table.columns.size()) fail();
    for (std::size_t at = 0; at < row.size(); ++at) {
      values_.push_back(value_for(table.columns[at], row[at]));
    }
    contents_.count_row(table.name);
    if (values_.size() == rows_per_insert * row.size()) insert_rows();
  }

  void insert_rows() {
    if (values_.empty()) return;
    const Table& table = tables_[tables_begun_ - 1];
    std::string statement = "INSERT INTO " + table.name + " (" + table.column_list() + ") VALUES ";
    for (std::size_t at = 0; at < values_.size(); ++at) {
      statement += at == 0 ? "($" : at % table.columns.size() == 0 ? "), ($" : ", $";
      statement += std::to_string(at + 1);
    }
    sql_.run(statement + ")", values_);
    values_.clear();
  }

  Sql& sql_;
  const std::vector<Table> tables_;
  BackupContents contents_;
  std::size_t tables_begun_ = 0;
  std::int64_t line_number_ = 1;
  /// Of the rows that are not yet inserted.
  std::vector<SqlValue> values_;
};

}  // namespace

BackupContents load_backup(BackupReader& reader, Sql& sql) {
  make_tables(sql, reader.heading().schema, reader.heading().identity);
  BackupLoader loader(sql, reader.heading());
  reader.each_line([&](std::string_view line) { loader.take(line); });
  return loader.finish();
}

}  // namespace server
