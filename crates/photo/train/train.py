"""Trains the network: `train.py synthetic.npz photos.bin weights.bin [STEPS]`. See README.md."""

import sys
from pathlib import Path

import numpy as np
import torch
from synthetic import BLANK, HAND, STRAY
from torch import Tensor, nn
from torch.nn import functional

SEED, STEPS = 1, 10_000
SYNTHETIC, REAL = 100, 28  # The cells of each kind in a batch.
CLASSES = 20

# Inputs, outputs, kernel, stride, padding and pooling, as `src/network.rs` reads them.
LAYERS = [
    (1, 16, 5, 2, 2, 1),
    (16, 32, 3, 1, 1, 2),
    (32, 48, 3, 1, 1, 2),
    (48, 64, 3, 1, 1, 2),
    (64, 64, 2, 1, 0, 1),
    (64, 32, 1, 1, 0, 1),  # Only the first outputs are classes: each layer has a multiple of 16.
]


class Network(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.convolutions = [nn.Conv2d(*layer[:5]) for layer in LAYERS]
        self.norms = [nn.BatchNorm2d(layer[1]) for layer in LAYERS[:-1]]
        self.parts = nn.ModuleList([*self.convolutions, *self.norms])

    def forward(self, values: Tensor) -> Tensor:
        values = values.contiguous(memory_format=torch.channels_last)
        for convolution, norm, layer in zip(self.convolutions, self.norms, LAYERS, strict=False):
            values = convolution(values)
            if layer[5] > 1:
                values = functional.max_pool2d(values, layer[5])
            values = functional.relu(norm(values))
        return functional.log_softmax(self.convolutions[-1](values)[:, :CLASSES, 0, 0], 1)

    def to_bytes(self) -> bytes:
        """The file of weights, with each batch norm folded into its convolution."""
        file = b""
        for index, (convolution, layer) in enumerate(zip(self.convolutions, LAYERS, strict=True)):
            if index < len(self.norms):
                # This moves the norm ahead of the pooling, so training keeps its factors positive.
                convolution = nn.utils.fuse_conv_bn_eval(convolution, self.norms[index])
            assert convolution.bias is not None
            weights = convolution.weight.detach().permute(2, 3, 1, 0)
            scales = weights.abs().amax((0, 1, 2)) / 127
            floats = torch.cat([scales, convolution.bias.detach()]).numpy().astype("<f4")
            rounded = (weights / scales).round().to(torch.int8).numpy()
            file += bytes(layer) + floats.tobytes() + rounded.tobytes()
        return file


def normalise(patches: Tensor) -> Tensor:
    """The twin of `normalise` in `src/cells.rs`."""
    ground = patches[:, :, 4:-4, 4:-4].flatten(1).median(1).values
    patches = patches - ground[:, None, None, None]
    middle = patches[:, :, 6:-6, 6:-6]
    spread, skew = ((middle**power).mean((1, 2, 3), keepdim=True) for power in (2, 3))
    return (patches * torch.where(skew > 0, 1, -1) / (spread.sqrt() + 5)).clamp(-4, 4)


def shaken(patches: Tensor) -> Tensor:
    """The photos' cells are few, so each is moved, stretched, faded and speckled anew."""
    count = len(patches)
    maps = torch.eye(2, 3) + torch.randn(count, 2, 3) * torch.tensor([0.05, 0.05, 0.05])
    grid = functional.affine_grid(maps, list(patches.shape), align_corners=False)
    moved = functional.grid_sample(patches, grid, "bicubic", "border", align_corners=False)
    gain, noise = 0.6 + 0.8 * torch.rand(count, 1, 1, 1), 2 * torch.rand(count, 1, 1, 1)
    return moved * gain + noise * torch.randn_like(moved)


def turn_some(patches: Tensor, allowed: Tensor) -> None:
    """Turns a few cells, which makes them strays, unless they might still pass for digits."""
    digits = allowed.int().argmax(1)
    digits = torch.where(digits > HAND, digits - HAND, digits)
    turns = torch.randint(30, digits.shape)
    for quarters, which in ((1, range(2, 10)), (2, (2, 3, 4, 5, 7)), (3, range(2, 10))):
        chosen = (turns == quarters) & torch.isin(digits, torch.tensor(which))
        patches[chosen] = patches[chosen].rot90(quarters, (2, 3))
        allowed[chosen] = torch.arange(CLASSES) == STRAY


def photos(path: str) -> tuple[Tensor, Tensor]:
    """The cells that `examples/cut.rs` wrote, and the classes that each may be in.

    The truth does not tell print from handwriting, so a digit may be in either class.
    """
    records = torch.from_numpy(np.fromfile(path, np.uint8)).reshape(-1, 81 + 81 * 32 * 32)
    digits = (records[:, :81].long() - ord("0")).clamp(min=0).flatten()
    by_hand = torch.where(digits == BLANK, BLANK, digits + HAND)
    allowed = functional.one_hot(digits, CLASSES) | functional.one_hot(by_hand, CLASSES)
    return records[:, 81:].reshape(-1, 1, 32, 32), allowed.bool()


def review(network: Network, cells: Tensor, truth: Tensor) -> tuple[Tensor, Tensor]:
    """The classes that each of the photos' cells may be in, and how often to draw it.

    A digit is model-labelled as print or handwriting where the network is fairly sure. Most cells
    are plain blanks or plain print, which teach little, so the others are drawn more often.
    """
    network.eval()
    with torch.no_grad():
        scores = torch.cat([network(normalise(part.float())) for part in cells.split(512)])
    network.train()
    allowed = scores.masked_fill(~truth, -torch.inf).softmax(1) > 0.15
    miss = (1 - (scores.exp() * truth).sum(1)).clamp(min=0)
    by_hand = allowed[:, HAND + 1 :].any(1)
    return allowed, torch.where(truth[:, BLANK], 0.3, 0.6) + 2 * by_hand + 6 * miss.sqrt()


def main() -> None:
    torch.manual_seed(SEED)
    torch.set_num_threads(1)
    steps = int(sys.argv[4]) if len(sys.argv) > 4 else STEPS
    made = np.load(sys.argv[1])
    made_cells = torch.from_numpy(made["cells"])[:, None]
    made_allowed = functional.one_hot(torch.from_numpy(made["labels"]), CLASSES).bool()
    real_cells, truth = photos(sys.argv[2])
    real_allowed, real_odds = truth, torch.where(truth[:, BLANK], 0.3, 1.0)

    network = Network()
    for convolution in network.convolutions:
        convolution.weight.data = convolution.weight.data.to(memory_format=torch.channels_last)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 6e-3, steps, pct_start=0.15)
    average = 0.0
    for step in range(steps):
        if step in (steps // 4, steps // 2, 3 * steps // 4):
            real_allowed, real_odds = review(network, real_cells, truth)
        real = torch.multinomial(real_odds, REAL, replacement=True)
        some = torch.randint(len(made_cells), (SYNTHETIC,))
        patches = torch.cat([made_cells[some].float(), shaken(real_cells[real].float())])
        allowed = torch.cat([made_allowed[some], real_allowed[real]])
        turn_some(patches, allowed)
        # Now and then a shadow or a highlight is taken for the ink.
        signs = torch.where(torch.rand(len(patches), 1, 1, 1) < 0.02, -1, 1)
        scores = network(normalise(patches) * signs)
        loss = -scores.masked_fill(~allowed, -torch.inf).logsumexp(1).mean()
        optimiser.zero_grad()
        torch.autograd.backward(loss)
        optimiser.step()
        schedule.step()
        for norm in network.norms:
            norm.weight.data.clamp_(min=0.01)
        average += (loss.item() - average) / min(step + 1, 200)
        if step % 500 == 499:
            print(f"step {step + 1}: loss {average:.4f}", flush=True)
    Path(sys.argv[3]).write_bytes(network.eval().to_bytes())


if __name__ == "__main__":
    main()
