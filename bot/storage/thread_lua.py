"""Lua functions for a script that must look at a thread in the same step as at keys of its own."""

THREAD_LUA = """
    local function owner_of(thread)
        return redis.call('HGET', P .. 'thread:' .. thread, 'owner') or ''
    end
    local function request_of(thread) return redis.call('HGET', P .. 'requests', thread) or '' end
    local function count_requests() return redis.call('HLEN', P .. 'requests') end
    local function has_traffic(thread)
        return redis.call('EXISTS', P .. 'inbox:' .. thread, P .. 'outbox:' .. thread) > 0
    end
    local function is_retrying(thread)
        return redis.call('HEXISTS', P .. 'thread:' .. thread, 'send_tries') == 1
    end
    local function fate_of(thread, message)
        return redis.call('HGET', P .. 'deliveries:' .. thread, message)
    end
    local function clear_fate(thread, message)
        redis.call('HDEL', P .. 'deliveries:' .. thread, message)
    end
    -- The reply of this turn did not arrive, so no yes can be to it, or to a later one.
    local function take_back(thread, turn)
        local key = P .. 'thread:' .. thread
        if turn > 0 and turn <= tonumber(redis.call('HGET', key, 'shown') or 0) then
            redis.call('HSET', key, 'shown', turn - 1)
        end
    end
"""
