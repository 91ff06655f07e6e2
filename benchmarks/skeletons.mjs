// node skeletons.mjs FOLDER MODEL SIZE: SIZE characters that blend the model's last two clips.
// For each line of input it plays that many frames, and prints their seconds and a turn's w.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";

const [folder, model, size] = process.argv.slice(2);
const load = (file) => import(pathToFileURL(`${folder}/node_modules/three/${file}`));
const { AnimationMixer, Bone, Group } = await load("build/three.module.js");
const { GLTFLoader } = await load("examples/jsm/loaders/GLTFLoader.js");

const loader = new GLTFLoader().register(() => ({ name: "bare", loadTexture: async () => null }));
const { animations } = await loader.parseAsync(new Uint8Array(readFileSync(model)).buffer, "");
const clips = animations.slice(-2);
const cycle = (clips[0].duration + clips[1].duration) / 2;
const jointOf = (track) => track.name.split(".")[0];
const names = [...new Set(clips.flatMap((clip) => clip.tracks.map(jointOf)))];

function characters(count) {
  return Array.from({ length: count }, (_, character) => {
    const joints = names.map((name) => Object.assign(new Bone(), { name }));
    const mixer = new AnimationMixer(new Group().add(...joints));
    for (const clip of clips) {
      mixer.clipAction(clip).setEffectiveWeight(0.5).setDuration(cycle).play();
    }
    mixer.timeScale = 1 + (character % 100) / 50;
    return mixer;
  });
}

function play(mixers, frames) {
  for (; frames > 0; frames--) for (const mixer of mixers) mixer.update(1 / 60);
}

play(characters(100), 300); // Lets V8 optimise.
const mixers = characters(Number(size));
const turning = clips[1].tracks.find((track) => track.name.endsWith(".quaternion"));
const watched = mixers.at(-1).getRoot().getObjectByName(jointOf(turning));

for await (const line of createInterface({ input: process.stdin })) {
  const [cpuBefore, wallBefore] = [process.cpuUsage(), performance.now()];
  play(mixers, Number(line));
  const wall = (performance.now() - wallBefore) / 1e3;
  const { user, system } = process.cpuUsage(cpuBefore);
  console.log(Math.min(wall, (user + system) / 1e6 || wall), Math.abs(watched.quaternion.w));
}
