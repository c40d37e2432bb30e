// The words that tell an item's type and the stat that it raises.
#pragma once

#include "games/tubbyverse/rules/creations.hpp"
#include "games/tubbyverse/tools/words.hpp"

namespace tubbyverse::creator {

inline constexpr Meaning<ItemType> item_type_words[] = {
    {ItemType::weapon,
     "weapon, sword, katana, blade, dagger, knife, knives, sabre, saber, rapier, cutlass, "
     "scimitar, tanto, "
     "wakizashi, nodachi, greatsword, longsword, shortsword, broadsword, claymore, axe, ax, "
     "hatchet, battleaxe, "
     "spear, lance, naginata, yari, halberd, glaive, trident, pike, javelin, harpoon, bow, "
     "longbow, crossbow, "
     "yumi, sling, slingshot, club, kanabo, mace, flail, hammer, warhammer, mallet, maul, staff, "
     "wand, "
     "scythe, sickle, kama, whip, shuriken, kunai, nunchaku, nunchucks, sai, war fan, tessen, gun, "
     "pistol, "
     "rifle, musket, cannon, blaster, bomb, cleaver, boomerang, claw, polearm, chainsaw, melee, "
     "ranged, machete, falchion, dirk, stiletto, shiv, odachi, ninjato, bokken, kusarigama, tonfa, "
     "tetsubo, quarterstaff, cudgel, baton, morningstar, morning star, greataxe, pickaxe, "
     "tomahawk, "
     "chakram, dart, arrow, blowgun, shortbow, revolver, shotgun, launcher, grenade, scepter, "
     "sceptre, pitchfork, brass knuckle, throwing|ninja star, frying pan, baseball bat, arma, "
     "arme, waffe, espada, оружие, меч, 武器, 剣, 刀"},
    {ItemType::armor,
     "armor, armour, shield, buckler, helmet, helm, kabuto, breastplate, chestplate, cuirass, "
     "plate, mail, "
     "chainmail, hauberk, gauntlet, greave, pauldron, bracer, vambrace, vest, robe, tunic, "
     "brigandine, chestpiece, chest piece|guard, platemail, gambeson, jerkin, aegis, yoroi, "
     "shin|arm|shoulder guard, armadura, armure, rustung, escudo, броня, доспех, доспехи, щит, "
     "防具, 鎧, 盾"},
    {ItemType::accessory,
     "accessory, accessories, ring, amulet, necklace, pendant, locket, bracelet, bangle, anklet, "
     "earring, "
     "brooch, belt, sash, obi, scarf, cape, cloak, hat, cap, crown, tiara, circlet, headband, "
     "hairpin, mask, "
     "glasses, goggles, glove, ribbon, trinket, jewelry, jewellery, medallion, beads, footwear, "
     "sandal, "
     "boot, shoe, slipper, geta, sneaker, clog, sock, tabi, skate, waraji, zori, moccasin, loafer, "
     "heel, trainer, flip flop, bow tie, hair bow|clip, necktie, choker, collar, torc, armband, "
     "wristband, bandana, bandanna, badge, monocle, spectacles, eyepatch, mitten, veil, shawl, "
     "mantle, hood, diadem, signet, talisman, wristwatch, pocket watch, accesorio, acessorio, "
     "accessoire, anillo, botas, аксессуар, кольцо, амулет, アクセサリー, 装飾品"},
    {ItemType::item,
     "item, consumable, potion, elixir, tonic, food, drink, tea, dumpling, rice ball, onigiri, "
     "mochi, herb, "
     "scroll, salve, medicine, flask, bottle, soup, cake, fruit, bun, gourd, vial, brew, "
     "apple, berry, bread, candy, snack, pill, bandage, ointment, balm, oil, powder, polish"}};

inline constexpr Meaning<Stat> stat_words[] = {
    {Stat::attack,
     "attack, atk, damage, dmg, strength, str, stronger, might, offense, offence, "
     "hit|hits|strike|strikes|punch harder, attack power, strong, weaker, ataque, dano, атака, "
     "атаке, урон, урона, урону, 攻撃, 攻撃力, 攻击, attaque, degats, attacco, angriff, schaden"},
    {Stat::defense,
     "defense, defence, def, defensive, defend, protect, protection, protective, block, guard, "
     "resistance, resist, toughness, tougher, ward, absorb, deflect, ac, armor|armour "
     "rating|class, "
     "harder to hit, tough, defensa, defesa, difesa, verteidigung, защита, защите, защиты, 防御, "
     "防御力, safe, sturdy, "
     "sturdier, invincible, invulnerable, less damage, damage "
     "reduction|taken|resistance, "
     "reduce|reduces|reducing|lowers|halves|absorbs|blocks|cuts incoming|all|the? damage"},
    {Stat::speed,
     "speed, spd, fast, faster, quick, quicker, quickly, swift, swifter, swiftness, haste, "
     "agility, "
     "agile, nimble, sprint, movement, speedy, attack speed, slower, velocidad, velocidade, "
     "скорость, скорости, 素早さ, 速度, スピード, vitesse"},
    {Stat::healing,
     "heal, healing, healed, health, hp, hit point, restore, restoring, recover, recovery, cure, "
     "mend, regenerate, regeneration, regen, revive, life, vitality, replenish, heart, vida, cura, "
     "salud, здоровье, здоровья, лечение, 回復, 治疗, curacion, soin, heilung"}};

/// A number before one of these is not the bonus.
inline constexpr std::string_view other_units =
    "s sec secs second seconds minute minutes hour hours day days year years turn turns round "
    "rounds kg g lb "
    "lbs pound pounds cm m ft feet foot inch inches metre metres meter meters gold gp coin coins "
    "uses charges "
    "times th st nd rd enemies foes targets centuries";

}  // namespace tubbyverse::creator
