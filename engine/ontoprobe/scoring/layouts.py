"""Where the BERT family keeps its parts, and which configurations the tuned path computes exactly."""

from dataclasses import dataclass, replace

from transformers import PreTrainedConfig


@dataclass(frozen=True)
class Layout:
    """The paths of a model's parts among transformers' modules."""

    activation_setting: str
    layers: str  # under the base model
    query_key_value: tuple[str, str, str]  # this and the next five: under a layer
    attention_output: str
    attention_norm: str
    expand: str
    contract: str
    output_norm: str
    head_transform: str
    head_norm: str


_BERT = Layout(
    activation_setting="hidden_act",
    layers="encoder.layer",
    query_key_value=("attention.self.query", "attention.self.key", "attention.self.value"),
    attention_output="attention.output.dense",
    attention_norm="attention.output.LayerNorm",
    expand="intermediate.dense",
    contract="output.dense",
    output_norm="output.LayerNorm",
    head_transform="cls.predictions.transform.dense",
    head_norm="cls.predictions.transform.LayerNorm",
)
_ROBERTA = replace(_BERT, head_transform="lm_head.dense", head_norm="lm_head.layer_norm")
_DISTILBERT = Layout(
    activation_setting="activation",
    layers="transformer.layer",
    query_key_value=("attention.q_lin", "attention.k_lin", "attention.v_lin"),
    attention_output="attention.out_lin",
    attention_norm="sa_layer_norm",
    expand="ffn.lin1",
    contract="ffn.lin2",
    output_norm="output_layer_norm",
    head_transform="vocab_transform",
    head_norm="vocab_layer_norm",
)
_LAYOUTS = {"bert": _BERT, "distilbert": _DISTILBERT, "roberta": _ROBERTA, "xlm-roberta": _ROBERTA}


def tuned_layout(config: PreTrainedConfig) -> Layout | None:
    """Returns the model's layout if it is a plain encoder of this family with the exact GELU, else None."""
    layout = _LAYOUTS.get(config.model_type)
    plain = (
        layout is not None
        and getattr(config, layout.activation_setting) == "gelu"
        and config.num_hidden_layers > 0
        and not getattr(config, "is_decoder", False)
        and getattr(config, "is_causal", None) is not True
        and getattr(config, "quantization_config", None) is None
    )
    return layout if plain else None
