#include "games/tubbyverse/tools/text.hpp"

#include <algorithm>

namespace tubbyverse::creator {
namespace {

struct LetterRange {
  char32_t first;
  char32_t last;
};

/// Punctuation and symbols, and the letters of other scripts that templates use as ornaments.
constexpr LetterRange ornament_ranges[] = {
    {0x80, 0xbf},      {0xd7, 0xd7},     {0xf7, 0xf7},     {0x25e, 0x25e},   {0x29a, 0x29a},
    {0x2c2, 0x2ff},    {0xb67, 0xb68},   {0xf01, 0xf3f},   {0xfbe, 0xfda},   {0x2000, 0x2bff},
    {0x2e00, 0x2e7f},  {0x3000, 0x3004}, {0x3008, 0x303f}, {0x30fb, 0x30fb}, {0xa490, 0xa4c6},
    {0xa9c1, 0xa9cd},  {0xfe00, 0xfe6f}, {0xff01, 0xff65}, {0xffe0, 0xffff}, {0x13000, 0x1342f},
    {0x1f000, 0x1faff}};

/// Where an alphabet of 26 fancy letters starts: full width, circled, bracketed and squared.
constexpr char32_t fancy_alphabets[] = {0xff21, 0xff41,  0x249c,  0x24b6,
                                        0x24d0, 0x1f130, 0x1f150, 0x1f170};
constexpr std::u32string_view odd_letters = U"ᴀʙᴄᴅᴇꜰғɢʜɪᴊᴋʟᴍɴᴏᴘǫʀꜱᴛᴜᴠᴡʏᴢℬℰℱℋℐℒℳℛℯℊℴℎℭℌℑℜℨℂℍℕℙℚℝℤ";
constexpr std::string_view odd_letters_plain = "abcdeffghijklmnopqrstuvwyzbefhilmregohchirzchnpqrz";
static_assert(odd_letters.size() == odd_letters_plain.size());
constexpr std::u32string_view accented = U"àáâãäąçćèéêëęğìíîïıİłñòóôõöśşùúûü";
constexpr std::string_view unaccented = "aaaaaacceeeeegiiiiiilnooooossuuuu";
static_assert(accented.size() == unaccented.size());

}  // namespace

char32_t previous_letter(std::string_view text, std::size_t& at) {
  --at;
  while (at > 0 && sim::continues_letter(text[at])) --at;
  std::size_t from = at;
  return next_letter(text, from);
}

char plain_letter(char32_t letter) {
  if (is_capital(letter)) return static_cast<char>(letter - 'A' + 'a');
  if (letter < 0x80) return is_small(letter) || is_digit(letter) ? static_cast<char>(letter) : 0;
  // The mathematical alphabets follow one another, and so do their digits.
  if (letter >= 0x1d400 && letter <= 0x1d6a3) return 'a' + (letter - 0x1d400) % 26;
  if (letter >= 0x1d7ce && letter <= 0x1d7ff) return '0' + (letter - 0x1d7ce) % 10;
  if (letter >= 0xff10 && letter <= 0xff19) return '0' + (letter - 0xff10);
  for (const char32_t first : fancy_alphabets) {
    if (letter >= first && letter < first + 26) return 'a' + (letter - first);
  }
  const std::size_t odd = odd_letters.find(letter);
  return odd == nowhere ? 0 : odd_letters_plain[odd];
}

char32_t folded_letter(char32_t letter) {
  if (const char plain = plain_letter(letter); plain != 0) return plain;
  if (letter >= U'А' && letter <= U'Я') return letter + (U'а' - U'А');
  const bool capital = letter >= U'À' && letter <= U'Ý';
  const std::size_t at = accented.find(capital ? letter + (U'à' - U'À') : letter);
  return at == nowhere ? letter : unaccented[at];
}

bool is_letter(char32_t letter) {
  if (plain_letter(letter) != 0) return true;
  return letter >= 0x80 && std::none_of(std::begin(ornament_ranges), std::end(ornament_ranges),
                                        [&](LetterRange range) {
                                          return letter >= range.first && letter <= range.last;
                                        });
}

bool is_emoji(char32_t letter) { return letter >= 0x1f000 && letter <= 0x1faff; }

bool has_letters(std::string_view text) {
  for (std::size_t at = 0; at < text.size();) {
    if (is_letter(next_letter(text, at))) return true;
  }
  return false;
}

std::string_view trim(std::string_view text, std::string_view letters) {
  const std::size_t first = text.find_first_not_of(letters);
  if (first == nowhere) return {};
  return text.substr(first, text.find_last_not_of(letters) - first + 1);
}

bool one_of(std::string_view word, std::string_view list) {
  if (word.empty()) return false;
  for (std::size_t at = list.find(word); at != nowhere; at = list.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' ')) return true;
  }
  return false;
}

void extend(std::string& text, std::string_view joint, std::string_view more) {
  if (more.empty()) return;
  if (!text.empty()) text += joint;
  text += more;
}

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  std::string out;
  std::size_t done = 0;
  for (std::size_t at = 0; (at = text.find(from, done)) != nowhere; done = at + from.size())
    out.append(text, done, at - done).append(to);
  return out.append(text, done);
}

std::uint32_t hash_of(std::string_view text) {
  std::uint32_t hash = 2166136261U;
  for (const char letter : text) hash = (hash ^ static_cast<unsigned char>(letter)) * 16777619U;
  return hash ^ hash >> 15;
}

}  // namespace tubbyverse::creator
