/* Ties voices to nodes. It is here because whether a node's tasks run is for the director to say. */
#include "audio/audio.h"
#include "director/director.h"

static cop_owner_state ask_owner(cop_node owner) {
    cop_spot spot;
    if (!cop_node_locate(owner, &spot)) {
        return COP_OWNER_IS_DEAD;
    }
    const cop_director *director = cop_module_of(owner.id, COP_MODULE_DIRECTOR);
    bool runs = cop_spot_is_updating(spot) && (!director->paused || cop_spot_state(spot) & COP_STATE_REAL_TIME);
    return runs ? COP_OWNER_RUNS : COP_OWNER_WAITS;
}

cop_voice cop_sound_play_with(cop_engine engine, const cop_sound_play_def *def) {
    return cop_audio_play(engine, def, ask_owner, __func__);
}
