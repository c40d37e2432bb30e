// The words that tell a character's side.
#pragma once

#include "games/tubbyverse/rules/creations.hpp"
#include "games/tubbyverse/tools/words.hpp"

namespace tubbyverse::creator {

inline constexpr Meaning<Alignment> alignment_words[] = {
    {Alignment::heroic,
     "hero, heroes, heroine, heroic, good guy?, protagonist, superhero, neutral good, "
     "righteous, do gooder, heroe, heroina, heroi, heros, held, heldin, eroe, bueno, buena, "
     "герой, героиня, добрый, добрая, 善, 正義, 正义, 正派, 主人公, ヒーロー, ヒロイン, 英雄, lg, "
     "ng, cg"},
    {Alignment::villainous,
     "villain, villainess, villainous, evil, wicked, bad guy?, antagonist, supervillain, "
     "neutral evil, sinister, malevolent, evildoer, villano, villana, malvado, malvada, vilao, "
     "mechant, mechante, bose, cattivo, злодей, злодейка, злой, злая, 悪, 悪役, 反派, 邪恶, "
     "ヴィラン, le, ne, ce"},
    {Alignment::neutral,
     "neutral, neither, anti hero|heroine|villain, antihero, unaligned, morally grey|gray, neutro, "
     "neutra, "
     "neutre, нейтральный, нейтральная, 中立, antiheroe, антигерой, ln, tn, cn"},
    {Alignment::enemy, "enemy, hostile, minion, mob, henchman, boss, enemigo, враг, 敵"}};

}  // namespace tubbyverse::creator
