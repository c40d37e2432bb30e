// Labels in Spanish, Portuguese, French, Italian, German, Turkish, Polish, Indonesian, Russian,
// Japanese, Chinese, Korean and Arabic. Accents and capitals do not count.
#pragma once

#include "games/tubbyverse/tools/labels.hpp"
#include "games/tubbyverse/tools/words.hpp"

namespace tubbyverse::creator {

inline constexpr Meaning<Field> foreign_character_labels[] = {
    {Field::given_name, "prenom, vorname"},
    {Field::surname, "apellido, sobrenome, nom de famille, cognome, nachname, soyad, фамилия"},
    {Field::full_name,
     "nombre|nome completo|real|verdadero|verdadeiro, nom complet, vrai nom, voller|echter name, "
     "полное|настоящее имя, фио, 本名, 全名, 真名, 본명"},
    {Field::species,
     "especie, raza, raca, espece, razza, rasse, spezies, art, volk, tur, irk, rasa, gatunek, ras, "
     "spesies, раса, вид, 種族, 种族, 物种, 종족, النوع"},
    {Field::gender,
     "genero, sexo, genre, sexe, genere, sesso, geschlecht, cinsiyet, plec, jenis kelamin, пол, "
     "гендер, 性別, 性别, 성별, الجنس"},
    {Field::age,
     "edad, idade, eta, alter, yas, wiek, umur, usia, возраст, 年齢, 年齡, 年龄, 나이, العمر"},
    {Field::height,
     "altura, estatura, taille, altezza, grosse, große, boy, wzrost, tinggi badan?, рост, 身長, "
     "身高, 키, 신장, الطول"},
    {Field::occupation,
     "ocupacion, profesion, trabajo, oficio, clase, ocupacao, profissao, classe, metier, "
     "occupazione, professione, lavoro, beruf, klasse, meslek, zawod, pekerjaan, профессия, "
     "род занятий|деятельности, занятие, работа, класс, 職業, 职业, 身份, 직업, المهنة"},
    {Field::type,
     "tipo, тип, роль, タイプ, 属性, 立場, alineamiento, alineacion, bando, alinhamento, "
     "alignement, allineamento, gesinnung, "
     "мировоззрение, сторона, 陣営, 阵营, 陣營, 성향"},
    {Field::lore,
     "historia, biografia, trasfondo, pasado, histoire, biographie, storia, geschichte, "
     "hintergrund, hintergrundgeschichte, vorgeschichte, hikaye, gecmis, latar belakang, история, "
     "биография, предыстория, 経歴, 過去, 生い立ち, 設定, 背景, 背景故事, 故事, 简介, 배경, 과거"},
    {Field::appearance,
     "apariencia, aspecto, aparencia, apparence, aspetto, aussehen, gorunus, gorunum, wyglad, "
     "penampilan, внешность, внешний вид, 外見, 容姿, 見た目, 外貌, 外观, 외모"},
    {Field::description, "descripcion, descricao, descrizione, beschreibung, opis, описание"},
    {Field::aliases,
     "apodo, apelido, surnom, soprannome, spitzname, lakap, pseudonim, julukan, прозвище, "
     "прозвища, кличка, псевдоним, псевдонимы, 二つ名, ニックネーム, あだ名, 別名, 通称, 異名, "
     "愛称, 别名, 外号, 绰号, 称号, 별명"},
    {Field::romantic_interests,
     "pareja, novio, novia, amor, interes|intereses amoroso|amorosos|romantico|romanticos, "
     "любовный|романтический интерес, отношения, 想い人, 恋愛対象, interesse amoroso, amoureux, "
     "amour, возлюбленный, возлюбленная, "
     "любовь, 恋人, 好きな人, 연인"},
    {Field::allies,
     "aliado, amigo, allie, ami, alleati, amici, freunde, verbundete, arkadaslar, przyjaciele, "
     "teman, друг, друзья, союзник, союзники, напарник, 味方, 相棒, 親友, 仲間, 友人, 友達, 朋友, "
     "盟友, 친구, 동료"},
    {Field::enemies,
     "enemigo, rivales, inimigo, ennemi, nemici, feind, feinde, dusmanlar, wrogowie, musuh, враг, "
     "враги, соперник, 敵, 宿敵, ライバル, 敌人, 敵人, 적"},
    {Field::crimes,
     "crimenes, delito, crimini, verbrechen, преступления, crimen, 罪, 犯罪, 犯罪歴, 罪状, 罪行"},
    {Field::powers,
     "poder, poderes, habilidad, habilidades, pouvoir, capacite, competence, poteri, abilita, "
     "fahigkeit, fahigkeiten, krafte, gucler, yetenekler, moce, umiejetnosci, kekuatan, kemampuan, "
     "способность, способности, силы, навыки, умения, магия, 能力, 特技, 技, 必殺技, 得意技, "
     "特殊能力, 魔法, заклинания, приемы, приёмы, сила, ataque, hechizo, スキル, 技能, "
     "능력"},
    {Field::goals,
     "objetivo, meta, sueno, sonho, objectif, but, reve, obiettivo, ziel, ziele, amac, hedef, cel, "
     "tujuan, цель, цели, мечта, 目的, 目標, 夢, 目标, 梦想, 목표"}};

inline constexpr Meaning<Field> foreign_item_labels[] = {
    {Field::type, "tipo, typ, тип, 種類, 種別, タイプ, 分類, 种类, 类型, 종류"},
    {Field::lore,
     "historia, descripcion, descricao, histoire, beschreibung, описание, история, 説明, 描述"},
    {Field::powers, "poder, poderes, pouvoir, силы, 能力, 特殊能力"},
    {Field::skills, "навык, навыки, умения, スキル, 技能"},
    {Field::abilities, "habilidad, habilidades, способность, способности, アビリティ"},
    {Field::bonus,
     "efecto, efeito, effet, effetto, effekt, bonificacion, ataque, dano, defensa, velocidad, "
     "эффект, бонус, атака, урон, защита, скорость, 効果, 攻撃力, 防御力, 素早さ, 效果, 효과, "
     "cura, curacion, defesa, velocidade, attaque, degats, vitesse, soin, attacco, difesa, "
     "angriff, "
     "schaden, verteidigung, heilung, лечение, 回復, 攻击, 防御, 速度, 治疗"}};

inline constexpr Meaning<Field> foreign_common_labels[] = {
    {Field::name,
     "nombre, nome, nom, isim, adi, imie, nama, имя, название, 名前, アイテム名, 氏名, 名字, 姓名, "
     "名称, 角色, 이름, الاسم"},
    {Field::other,
     "personalidad, personalidade, personnalite, caractere, personlichkeit, charakter, характер, "
     "性格, 성격, gustos, peso, poids, gewicht, вес, 体重, debilidades, слабости, 弱点, 趣味"}};

}  // namespace tubbyverse::creator
