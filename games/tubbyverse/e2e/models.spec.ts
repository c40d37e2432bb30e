// What only a browser shows of models: Draco geometry, textures, and how materials are drawn.
import draco from "draco3dgltf";
import { expect, test } from "../../../e2e/support/arcade.ts";
import {
  addAccessor,
  addView,
  CORNERS,
  dataUri,
  FACES,
  pyramid,
} from "../../../tests/gltf-files.ts";
import {
  chooseFile,
  field,
  fightAs,
  fileOf,
  notice,
  openMenu,
  paint,
  TUBBY_MENU,
} from "./support.ts";

async function packWithDraco(json) {
  const module = await draco.createEncoderModule({});
  const [builder, mesh, packed] = [
    new module.MeshBuilder(),
    new module.Mesh(),
    new module.DracoInt8Array(),
  ];
  builder.AddFacesToMesh(mesh, FACES.length / 3, Uint32Array.from(FACES));
  const POSITION = builder.AddFloatAttribute(mesh, module.POSITION, 5, 3, CORNERS);
  const length = new module.Encoder().EncodeMeshToDracoBuffer(mesh, packed);
  const bufferView = addView(
    json,
    Int8Array.from({ length }, (_, at) => packed.GetValue(at)),
  );
  for (const accessor of json.accessors.slice(0, 2)) accessor.bufferView = undefined;
  json.extensionsRequired = ["KHR_draco_mesh_compression"];
  json.meshes[0].primitives[0].extensions = {
    KHR_draco_mesh_compression: { bufferView, attributes: { POSITION } },
  };
}

/** The share of the scene's pixels that are magenta, which nothing of the game's own is. */
function magentaShare(page) {
  return page.evaluate(async () => {
    await pentacade.step(30);
    const pen = new OffscreenCanvas(160, 90).getContext("2d");
    const stepped = pentacade.step(0);
    pen.drawImage(document.querySelector("canvas"), 0, 0, 160, 90);
    await stepped;
    const { data } = pen.getImageData(0, 0, 160, 90);
    const isMagenta = (red, at) =>
      at % 4 === 0 && red > 150 && data[at + 1] < 70 && data[at + 2] > 150;
    return data.filter(isMagenta).length / (160 * 90);
  });
}

test("a Draco model with a texture is drawn, and its readers are fetched only for it", async ({
  arcade,
  page,
}) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  const json = pyramid();
  const picture = await paint(page, 8, 8, [["#00ff00"], ["#ff00ff", 0, 0, 1, 0.5]]);
  Object.assign(json, {
    images: [{ uri: dataUri(picture.buffer) }],
    textures: [{ source: 0 }],
    materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }],
  });
  const [primitive] = json.meshes[0].primitives;
  primitive.material = 0;
  primitive.attributes.TEXCOORD_0 = addAccessor(json, new Float32Array(10).fill(0.2), "VEC2");
  await packWithDraco(json);
  const file = fileOf("Spike.gltf", JSON.stringify(json));

  await arcade.preset({ quality: "low", reduced_motion: true, music: 0, effects: 0 });
  await arcade.open(TUBBY_MENU);
  await arcade.press("Roster", "From a model");
  expect(await magentaShare(page)).toBe(0);
  expect(fetched.filter((url) => /draco|meshopt|decode-/.test(url))).toEqual([]);

  await page.route("**/draco_decoder*", (route) => route.abort());
  await chooseFile(arcade, "Choose a model", file);
  await expect(notice(page)).toContainText("The Draco decoder did not download");
  await page.unroute("**/draco_decoder*");
  await chooseFile(arcade, "Choose a model", file);
  await expect(notice(page)).toContainText("6 triangles");
  expect(await magentaShare(page)).toBeGreaterThan(0.01);
  await arcade.press("Add to roster");
  expect((await fightAs(arcade, "Spike")).body).toBe("own");
});

test("a model is drawn as its nodes and materials say", async ({ arcade, page }) => {
  const MAGENTA = { pbrMetallicRoughness: { baseColorFactor: [1, 0, 1, 1] } };
  const shareOf = async (change) => {
    const json = { ...pyramid(), materials: [MAGENTA] };
    const [primitive] = json.meshes[0].primitives;
    primitive.material = 0;
    change(json, primitive);
    await chooseFile(arcade, "Choose a model", fileOf("Spike.gltf", JSON.stringify(json)));
    await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
    await expect(notice(page)).toContainText("triangles");
    return magentaShare(page);
  };
  const textured = (picture, u, wrapS) => (json, primitive) => {
    json.images = [{ uri: dataUri(picture.buffer) }];
    json.samplers = [{ wrapS }];
    json.textures = [{ source: 0, sampler: 0 }];
    json.materials = [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }];
    primitive.attributes.TEXCOORD_0 = addAccessor(json, new Float32Array(10).fill(u), "VEC2");
  };
  const shelled = (alphaMode) => (json, primitive) => {
    json.materials.push({ alphaMode, pbrMetallicRoughness: { baseColorFactor: [1, 1, 1, 0.03] } });
    json.meshes.push({ primitives: [{ ...primitive, material: 1 }] });
    json.scenes[0].nodes.push(json.nodes.push({ mesh: 1, scale: [1.1, 1.1, 1.1] }) - 1);
  };
  const insideOut = (json, primitive) => {
    json.materials = [{ ...MAGENTA, doubleSided: true }];
    primitive.indices = addAccessor(json, FACES.slice(0, 12).reverse(), "SCALAR");
  };
  const [REPEAT, CLAMP] = [10497, 33071];
  const halves = await paint(page, 8, 8, [["#00ff00"], ["#ff00ff", 0, 0, 0.5, 1]]);
  const faint = await paint(page, 8, 8, [["#ff00ff20"]]);
  await arcade.preset({ quality: "low", reduced_motion: true, music: 0, effects: 0 });
  await arcade.open(TUBBY_MENU);
  await arcade.press("Roster", "From a model");

  const plain = await shareOf(() => {});
  expect(plain).toBeGreaterThan(0.01);
  const shown = {
    mirrored: (json) => Object.assign(json.nodes[0], { scale: [-1, 1, 1] }),
    "double-sided": insideOut,
    repeating: textured(halves, 1.25, REPEAT),
    "opaque, with a clear texture": textured(faint, 0.5, CLAMP),
    "in a clear shell": shelled("BLEND"),
  };
  for (const [name, change] of Object.entries(shown))
    expect(await shareOf(change), name).toBeGreaterThan(0.6 * plain);
  for (const change of [textured(halves, 1.25, CLAMP), shelled("OPAQUE")])
    expect(await shareOf(change)).toBe(0);
});

test("a fighter is named after its latest model, until a name is typed", async ({
  arcade,
  page,
}) => {
  const choose = async (name) => {
    await chooseFile(arcade, "Choose a model", fileOf(name, JSON.stringify(pyramid())));
    await expect(notice(page)).toContainText("6 triangles");
  };
  await openMenu(arcade);
  await arcade.press("Roster", "From a model");
  await choose("first.gltf");
  await choose("second_try.gltf");
  await expect(field(page, "Name")).toHaveValue("second try");
  await arcade.press("Crest & model");
  await choose("third.gltf");
  await arcade.press("Sheet");
  await expect(field(page, "Name")).toHaveValue("third");
  await field(page, "Name").fill("Spike");
  await choose("fourth.gltf");
  await expect(field(page, "Name")).toHaveValue("Spike");
});
