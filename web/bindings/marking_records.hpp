// The plain values of core/marking, for its module.
#pragma once

#include "core/marking/batch.hpp"
#include "core/marking/groups.hpp"
#include "core/marking/table.hpp"
#include "web/bindings/marshal.hpp"

namespace nimbell::js {

using marking::Row;
using marking::Standing;
using marking::Want;

template <>
inline constexpr auto kNames<Want> = std::to_array<Named<Want>>({
    {Want::Nothing, "nothing"},
    {Want::Bytes, "bytes"},
    {Want::Cells, "cells"},
    {Want::Entries, "entries"},
});

template <>
inline constexpr auto kNames<Standing> = std::to_array<Named<Standing>>({
    {Standing::Passed, "passed"},
    {Standing::Failed, "failed"},
    {Standing::NoVerdict, "no-verdict"},
    {Standing::Waiting, "waiting"},
    {Standing::Skipped, "skipped"},
});

template <>
inline constexpr auto kNames<Row::State> = std::to_array<Named<Row::State>>({
    {Row::State::Program, "program"},
    {Row::State::NoFile, "noFile"},
    {Row::State::Spare, "spare"},
    {Row::State::NotProgram, "notProgram"},
    {Row::State::Tools, "tools"},
    {Row::State::Archive, "archive"},
    {Row::State::Unreadable, "unreadable"},
    {Row::State::TooLarge, "tooLarge"},
    {Row::State::ZipNotOpened, "zipNotOpened"},
    {Row::State::TooMuch, "tooMuch"},
    {Row::State::Empty, "empty"},
    {Row::State::NotText, "notText"},
});

inline void declare_marking_records() {
  using namespace marking;
  // The page stores a row as it is here.
  Record<Row>("Row")
      .field<&Row::file>("file")
      .field<&Row::state>("state")
      .field<&Row::student>("student")
      .field<&Row::is_nameless>("isNameless")
      .field<&Row::problem>("problem")
      .field<&Row::other_problem>("otherProblem")
      .field<&Row::arrival>("arrival")
      .field<&Row::time>("time")
      .field<&Row::browser>("browser")
      .field<&Row::language>("language")
      .field<&Row::source>("source")
      .field<&Row::is_doubtful>("isDoubtful");
  Record<Cell>("Cell")
      .field<&Cell::standing>("standing")
      .field<&Cell::text>("text")
      .field<&Cell::row>("row");
  Record<StudentLine>("StudentLine")
      .field<&StudentLine::student>("student")
      .field<&StudentLine::note>("note")
      .field<&StudentLine::cells>("cells")
      .field<&StudentLine::passed>("passed")
      .field<&StudentLine::has_nothing>("hasNothing");
  Record<Column>("Column").field<&Column::title>("title").field<&Column::passed>("passed");
  Record<Remark>("Remark")
      .field<&Remark::row>("row")
      .field<&Remark::file>("file")
      .field<&Remark::why>("why");
  Record<Table>("Table")
      .field<&Table::columns>("columns")
      .field<&Table::lines>("lines")
      .field<&Table::questions>("questions")
      .field<&Table::unmarked>("unmarked")
      .field<&Table::tools>("tools");
  Record<CommonMistake>("CommonMistake")
      .field<&CommonMistake::heading>("heading")
      .field<&CommonMistake::title>("title")
      .field<&CommonMistake::input>("input")
      .field<&CommonMistake::expected>("expected")
      .field<&CommonMistake::row>("row");
  declare<Want>();
}

}  // namespace nimbell::js
